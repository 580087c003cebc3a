// Makes each small change to a program that a slip of the hand or the mind might.
import { parse } from 'acorn';
import { full } from 'acorn-walk';

const OPERATORS = {
  '<': ['<=', '!==', '>'],
  '<=': ['<', '==='],
  '>': ['>=', '==='],
  '>=': ['>', '==='],
  '===': ['!==', '>=', '<='],
  '!==': ['===', '>', '<'],
  '+': ['-'],
  '-': ['+'],
  '*': ['+'],
  '/': ['*'],
  '&&': ['||'],
  '||': ['&&'],
  '+=': ['=', '-='],
};
export const TWINS = [
  ['row', 'col'],
  ['rows', 'cols'],
  ['DR4', 'DC4'],
  ['down', 'across'],
  ['a', 'b'],
  ['first', 'second'],
  ['ocean', 'previous'],
];

function changesTo(node, code) {
  const text = ({ start, end }) => code.slice(start, end);
  if (node.operator && node.right) {
    const swaps = (OPERATORS[node.operator] ?? []).map(
      (operator) => `${text(node.left)} ${operator} ${text(node.right)}`,
    );
    return node.type === 'AssignmentExpression'
      ? swaps
      : [...swaps, text(node.left), text(node.right)];
  }
  if (typeof node.value === 'number') return [`(${node.value + 1})`, `(${node.value - 1})`];
  if (typeof node.value === 'boolean') return [String(!node.value)];
  switch (node.type) {
    case 'Identifier':
      return TWINS.filter((pair) => pair.includes(node.name))
        .map((pair) => pair.find((name) => name !== node.name))
        .filter((name) => new RegExp(`\\b${name}\\b`).test(code));
    case 'UnaryExpression':
      return [text(node.argument)];
    case 'ContinueStatement':
      return ['break;', ';'];
    case 'IfStatement':
      return [';', text(node.consequent)];
    case 'ForStatement':
    case 'ForOfStatement':
      return [`${code.slice(node.start, node.body.start)}{${text(node.body)}\nbreak;}`];
    case 'ExpressionStatement':
    case 'ReturnStatement':
      return [';'];
    default:
      return [];
  }
}

export function mutantsOf(code) {
  const mutants = new Set();
  full(parse(code, { ecmaVersion: 'latest' }), (node) => {
    for (const change of changesTo(node, code))
      mutants.add(code.slice(0, node.start) + change + code.slice(node.end));
  });
  return [...mutants];
}
