import { nameIn } from '../ids.ts';
import { isRecord } from '#grader/values.ts';
import {
  blanked,
  partInBrackets,
  shapeOf,
  splitAtCommas,
  type Dialect,
  type ErrorNote,
  type Notation,
  type Shape,
} from '../dialect.ts';
import { joined } from '#recording/print.ts';

const INERT = /#.*|("""|''')[^]*?\1|(["'])(?:\\.|(?!\2)[^\\\n])*\2/g;

const SPELLINGS = new Map<unknown, string>([
  [null, 'None'],
  [undefined, 'None'],
  [true, 'True'],
  [false, 'False'],
  [Infinity, 'inf'],
  [-Infinity, '-inf'],
  [NaN, 'nan'],
]);

function simple(value: unknown): string {
  if (typeof value !== 'string') return SPELLINGS.get(value) ?? String(value);
  const quoted = JSON.stringify(value);
  return value.includes("'") ? quoted : `'${quoted.slice(1, -1).replaceAll('\\"', '"')}'`;
}

const dictionary = (fields: [string, string][]): string =>
  `{${fields.map(([name, value]) => `${simple(nameIn('python', name))}: ${value}`).join(', ')}}`;

const NOTATION: Notation = {
  simple,
  list(items, type) {
    if (type === 'tuple') return `(${items.join(', ')}${items.length === 1 ? ',' : ''})`;
    return type ? `${type}([${items.join(', ')}])` : `[${items.join(', ')}]`;
  },
  set: (items) => (items.length > 0 ? `{${items.join(', ')}}` : 'set()'),
  map: (entries) => `{${joined(entries, ': ')}}`,
  record(fields, type) {
    // A cell equals its plain tuple, and an answer may have held either.
    if (type === 'Cell') return `(${fields.map(([, value]) => value).join(', ')})`;
    return type ? `${type}(${joined(fields, '=')})` : dictionary(fields);
  },
};

function literal(value: unknown, shapes: Shape[]): string {
  const part = (item: unknown): string => literal(item, shapes);
  if (Array.isArray(value)) return `[${value.map(part).join(', ')}]`;
  if (!isRecord(value)) return simple(value);
  const shape = shapeOf(value, shapes);
  return shape
    ? `${shape.name}(${shape.fields.map((field) => part(value[field])).join(', ')})`
    : dictionary(Object.entries(value).map(([name, item]) => [name, part(item)]));
}

const ERROR_NOTES: ErrorNote[] = [
  {
    message: /^UnboundLocalError/,
    say: 'A name that a function assigns to anywhere is that call’s own, whatever has the same name outside. Should it be given a first value inside the function?',
    hidesValues: true,
  },
  {
    message: /^TypeError.*(not '?float|'float' object cannot be interpreted|slice indices must be)/,
    say: '`/` always gives a float, even for `4 / 2`. Did a division need `//`?',
  },
  {
    message: /^AttributeError: '(tuple|list)' object has no attribute '(row|col)'/,
    say: 'Only a `Cell(row, col)` has named parts. `row, col = cell` takes any pair apart.',
  },
  {
    message: /^TypeError.*'NoneType'/,
    line: /\.(append|extend|sort|reverse|remove|insert)\(/,
    say: 'A method that changes a list, such as `append`, gives `None`. Is its result being used?',
  },
  {
    message: /^TypeError.*unhashable type: 'list'/,
    say: 'A list cannot be a key, and `cache` makes a key of a call’s arguments. Could an index or a tuple stand for it?',
  },
  {
    message: /^NameError: name '(true|false|null)'/,
    say: 'Python writes `True`, `False` and `None`.',
  },
  {
    message: /^IndexError: list (assignment )?index out of range/,
    say: 'The last index of a list is one less than its length. Is the index tested before it is used?',
  },
];

export const PYTHON: Dialect = {
  notation: NOTATION,
  literal,
  declaration: (name, value) => `${name} = ${value}`,
  part: partInBrackets,
  words: {
    function: 'function',
    list: 'a list',
    map: 'a dictionary',
    outerVariable: 'A variable outside the function',
  },

  inert: INERT,
  preamble: /^from __future__ .*\n/gm,
  headsIn: (code) =>
    Array.from(
      blanked(code, INERT).matchAll(/\bdef +(\w+) *\(([^]*?)\) *(?:->.*)?:/g),
      ([, name, all]) => {
        const parameters = splitAtCommas(all!);
        return { name: name!, parameters, text: `${name!}(${parameters.join(', ')})` };
      },
    ),
  shapeIn(helper) {
    const name = /^class (\w+)/m.exec(helper)?.[1];
    const fields = helper.match(/(?<=^ {4})\w+(?=: )|(?<=^ {8}self\.)\w+(?= =)/gm) ?? [];
    return name ? { name, fields } : null;
  },
  declares: (code, name) => new RegExp(`^((def|class) +${name}\\b|${name} *[:=])`, 'm').test(code),
  // Unpacking suits any tuple, and no other class.
  fitted: (helper, code) =>
    /^class +Cell\b(?!.*tuple)/im.test(code)
      ? helper.replace(/row, col = (\w+)$/gm, 'row, col = $1.row, $1.col')
      : helper,

  takesOtherForms: true,
  isUnchecked: false,
  wholeDivision: {
    sign: /(?<=[(=,+-] *|return +)(\w+) *\/\/ *(\w+)(?![\w.([])/g,
    advice: 'Did you mean `/`?',
  },
  sharedDefault: /^(\w+)(?: *:[^=]*)? *= *(?:[[{]|(?:list|set|dict)\()/,
  doubts: [
    [/\w *=\+ /, '`=+` assigns, and does not add. Did you mean `+=`?'],
    [/^\s*\w+(\[[^\]]*\]|\.\w+)* *== *[\w-]+\s*$/, '`==` only compares. Did you mean `=`?'],
    [
      /(\breturn|\w *=|\[) *[\w.]+\.(append|extend|sort|reverse)\(/,
      'the method changes its list, and gives `None`. Did you mean to use the list itself?',
    ],
    [
      /^\s*[\w.]+\.(pop|sort|reverse|clear)\s*$/,
      'the method is named, and not called. Should `()` follow it?',
    ],
    [
      /[=!]= *[\w-]+ +or +-?(\d+|[A-Z]+)\s*(:|\)|$)/,
      'what follows `or` is tested by itself, and is compared with nothing. Did you mean two comparisons?',
    ],
  ],
  errorNotes: ERROR_NOTES,
};
