import { isRecord } from '#grader/values.ts';
import {
  blanked,
  shapeOf,
  type Dialect,
  type ErrorNote,
  type Notation,
  type Shape,
} from '../dialect.ts';
import { headsIn, INERT, itemType, typesOf } from './input-types.ts';
import { joined } from '#recording/print.ts';

const NOTATION: Notation = {
  simple(value) {
    const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
    return value === undefined ? 'void' : text;
  },
  list: (items) => `[${items.join(', ')}]`,
  set: (items) => `[${items.join(', ')}]`,
  map: (entries) => `{${joined(entries, '=')}}`,
  record: (fields, type) => (type ? `${type}[${joined(fields, '=')}]` : `{${joined(fields, '=')}}`),
};

function literal(value: unknown, shapes: Shape[], type: string, inArray = false): string {
  if (Array.isArray(value)) {
    const item = itemType(type) ?? 'Object';
    const isArray = type.endsWith('[]');
    const inner = (part: unknown): string =>
      item === 'Object' && isArray && Array.isArray(part)
        ? literal(part, shapes, type)
        : literal(part, shapes, item, isArray);
    const items = value.map(inner).join(', ');
    if (isArray) return `${inArray ? '' : `new ${type} `}{${items}}`;
    const list = type.startsWith('LinkedList') ? 'LinkedList' : 'ArrayList';
    return `new ${list}<${item}>(${items && `List.of(${items})`})`;
  }
  if (isRecord(value)) {
    const shape = shapeOf(value, shapes);
    const fields = (shape?.fields ?? Object.keys(value)).map((field) => value[field]);
    const name = /^(Object)?$/.test(type) ? shape?.name : type;
    return `new ${name ?? type}(${fields.map((field) => literal(field, shapes, '')).join(', ')})`;
  }
  const text = NOTATION.simple(value);
  if (/^char/i.test(type)) return `'${text.slice(1, -1).replace("'", "\\'")}'`;
  if (type === 'Long') return `${text}L`;
  return type === 'Double' && Number.isInteger(value) ? `${text}.0` : text;
}

/** The helpers stand outside the reader's classes, so they must name a nested one in full. */
function withFullNames(helper: string, bare: string): string {
  let depth = 0;
  let outer = '';
  for (const [token, name] of bare.matchAll(/[{}]|\b(?:class|record) +(\w+)/g)) {
    if (!name) depth += token === '{' ? 1 : -1;
    else if (depth === 0) outer = name;
    else if (depth === 1 && outer && !new RegExp(`\\b(class|record) ${name}\\b`).test(helper))
      helper = helper.replace(new RegExp(`\\b${name}\\b`, 'g'), `${outer}.${name}`);
    if (token === '}' && depth === 0) outer = '';
  }
  return helper;
}

/** The helpers read a cell as a record is read. A class has getters, or else fields. */
function fitted(given: string, code: string): string {
  const bare = blanked(code, INERT);
  const helper = withFullNames(given, bare);
  if (!/\bclass +Cell\b/.test(bare) || /\bint +row *\(/.test(bare)) return helper;
  return /\bint +getRow *\(/.test(bare)
    ? helper.replaceAll('.row()', '.getRow()').replaceAll('.col()', '.getCol()')
    : helper.replace(/\.(row|col)\(\)/g, '.$1');
}

const ERROR_NOTES: ErrorNote[] = [
  {
    message: /\bIndexOutOfBoundsException/,
    line: /\.remove\(\w+\)/,
    say: 'Given an `int`, `remove` takes it as an index. Did you mean the value, as in `remove(Integer.valueOf(n))`?',
  },
  {
    message: /IndexOutOfBoundsException/,
    say: 'An index runs from 0 to one less than the length. Is it tested before it is used?',
  },
  {
    message: /ConcurrentModificationException/,
    say: 'A list was changed while a loop was going through it. Could the loop go through a copy?',
  },
  {
    message: /UnsupportedOperationException/,
    say: 'A list from `List.of` cannot be changed, and one from `Arrays.asList` cannot change its size. Did you need `new ArrayList<>(…)` round it?',
  },
];

export const JAVA: Dialect = {
  notation: NOTATION,
  literal: (value, shapes, type) => literal(value, shapes, type),
  declaration: (name, value, type) => `${type} ${name} = ${value}`,
  part(root, path, type) {
    let text = root;
    let held = type;
    for (const key of path) {
      if (typeof key === 'string') text += `.${key}`;
      else text += held.endsWith('>') ? `.get(${key})` : `[${key}]`;
      held = itemType(held) ?? '';
    }
    return text;
  },
  words: { function: 'method', list: 'a list', map: 'a map', outerVariable: 'A static field' },

  inert: INERT,
  preamble: /^\s*(import|package) .*\n/gm,
  headsIn,
  shapeIn(helper) {
    const bare = blanked(helper, INERT);
    const [, name, components] = /\b(?:record|class) (\w+)(?:\((.*?)\))?/.exec(bare) ?? [];
    const fields =
      components?.match(/\w+(?=,|$)/g) ?? bare.match(/(?<=^ {4}\S[^(=\n]* )\w+(?=;)/gm);
    return name ? { name, fields: fields ?? [] } : null;
  },
  declares: (code, name) =>
    headsIn(code).some((head) => head.name === name) ||
    new RegExp(`\\bclass +${name}\\b|\\bstatic [^=(){};]*\\b${name} *=`).test(blanked(code, INERT)),
  fitted,
  typesOf,

  takesOtherForms: true,
  isUnchecked: false,
  wholeDivision: {
    sign: /(?<=[(=,+?:-] *|return +)(\w+) *\/ *(\w+)(?![\w.([])/g,
    advice: 'Should one of the two be a `double`?',
  },
  removalByIndex: /(\w+)\.remove\((\w+)\)/g,
  doubts: [
    [/\b(if|while) *\( *[\w.[\]]+ *=(?!=)/, 'a single `=` assigns. Did you mean `==`?'],
    [/\w *=\+ /, '`=+` assigns, and does not add. Did you mean `+=`?'],
    [
      /\bif *\((?:[^()]|\([^()]*\))*\) *;/,
      'a `;` follows the `if`, and ends it. Should it be there?',
    ],
    [
      /[=!]= *(new [A-Z]|__+\W)/,
      '`==` and `!=` ask whether two objects are one and the same. Did you mean `equals`?',
    ],
  ],
  errorNotes: ERROR_NOTES,
};
