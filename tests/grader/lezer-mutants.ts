// The slips that mutants.ts makes in JavaScript, for Python and Java.
import { parser as java } from '@lezer/java';
import { parser as python } from '@lezer/python';
import { TWINS } from './mutants.ts';

const SWAPS = {
  '<': ['<=', '!=', '>'],
  '<=': ['<', '=='],
  '>': ['>=', '=='],
  '>=': ['>', '=='],
  '==': ['!=', '>=', '<='],
  '!=': ['==', '>', '<'],
  '+': ['-'],
  '-': ['+'],
  '*': ['+'],
  '/': ['*'],
  '&&': ['||'],
  '||': ['&&'],
  and: ['or'],
  or: ['and'],
  '+=': ['=', '-='],
  True: ['False'],
  False: ['True'],
  true: ['false'],
  false: ['true'],
};

/** Java's grammar needs a class round the methods. `nothing` is the statement that does nothing. */
const GRAMMARS = {
  python: { parser: python, before: '', after: '', nothing: 'pass' },
  java: { parser: java, before: 'class A {', after: '}', nothing: ';' },
};

function changesTo(node, code, language) {
  const text = ({ from, to }) => code.slice(from, to);
  const { nothing } = GRAMMARS[language];
  const own = text(node);
  switch (node.name) {
    case 'Number':
    case 'IntegerLiteral':
      return [`(${Number(own) + 1})`, `(${own - 1})`];
    case 'VariableName':
    case 'Identifier':
      return TWINS.filter((pair) => pair.includes(own))
        .map((pair) => pair.find((name) => name !== own))
        .filter((name) => new RegExp(`\\b${name}\\b`).test(code));
    case 'BinaryExpression':
      return [text(node.firstChild), text(node.lastChild)];
    case 'UnaryExpression':
      return [text(node.lastChild)];
    case 'ContinueStatement':
      return [own.replace('continue', 'break'), nothing];
    case 'ForStatement':
    case 'EnhancedForStatement': {
      const body = text(node.lastChild);
      if (language === 'java') return [`${own.slice(0, -body.length)}{${body} if (true) break;}`];
      return [`${own.trimEnd()}\n${/\n( +)/.exec(body)[1]}break\n`];
    }
    case 'IfStatement':
      return [`${nothing}\n`];
    case 'ExpressionStatement':
    case 'ReturnStatement':
    case 'AssignStatement':
    case 'UpdateStatement':
      return [nothing];
    default:
      if (node.firstChild || !Object.hasOwn(SWAPS, own)) return [];
      return own === '/' && language === 'python' ? ['*', '//'] : SWAPS[own];
  }
}

export function lezerMutantsOf(solution, language) {
  const { parser, before, after } = GRAMMARS[language];
  const code = before + solution + after;
  const mutants = new Set();
  parser.parse(code).iterate({
    enter({ node, from, to }) {
      for (const change of changesTo(node, code, language))
        mutants.add(
          code.slice(before.length, from) + change + code.slice(to, code.length - after.length),
        );
    },
  });
  return [...mutants];
}
