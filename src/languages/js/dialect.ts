import { blanked, partInBrackets, splitAtCommas, type Dialect, type Notation } from '../dialect.ts';
import { joined, print } from '#recording/print.ts';

const INERT = /\/\/.*|\/\*[^]*?\*\/|(["'`])(?:\\.|(?!\1)[^\\\n])*\1/g;

const NOTATION: Notation = {
  simple: (value) => (typeof value === 'string' ? JSON.stringify(value) : String(value)),
  list: (items) => `[${items.join(', ')}]`,
  set: (items) => `new Set([${items.join(', ')}])`,
  map: (entries) => `new Map([${entries.map((entry) => `[${entry.join(', ')}]`).join(', ')}])`,
  record: (fields) => `{${joined(fields, ': ')}}`,
};

export const JAVASCRIPT: Dialect = {
  notation: NOTATION,
  literal: (value) => print(NOTATION, value),
  declaration: (name, literal) => `const ${name} = ${literal}`,
  part: partInBrackets,
  words: {
    function: 'function',
    list: 'an array',
    map: 'a map',
    outerVariable: 'A variable outside the function',
  },

  inert: INERT,
  preamble: /^#!.*\n/g,
  headsIn: (code) =>
    Array.from(blanked(code, INERT).matchAll(/\bfunction (\w+)\((.*?)\)/g), ([, name, all]) => ({
      name: name!,
      parameters: splitAtCommas(all!),
      text: `${name!}(${all!})`,
    })),
  shapeIn: () => null,
  declares: (code, name) =>
    new RegExp(`^(export )?(function\\*?|const|let|var|class) +${name}\\b`, 'm').test(code),

  takesOtherForms: false,
  isUnchecked: true,
  strayField: (source, name) =>
    Array.from(source.matchAll(/([.\w]+)\.(\w+)\b(?!\s*(?:\(|=[^=]))/g)).find(
      ([, holder, field]) => holder === name && !(field! in []),
    )?.[2],
  doubts: [
    [/\b(if|while) *\( *[\w.[\]]+ *=(?![=>])/, 'a single `=` assigns. Did you mean `===`?'],
    [/\w *=\+ /, '`=+` assigns, and does not add. Did you mean `+=`?'],
    [
      /\bif *\((?:[^()]|\([^()]*\))*\) *;/,
      'a `;` follows the `if`, and ends it. Should it be there?',
    ],
    [
      /\w <=? [\w.]+ <=? \w/,
      'the first comparison gives `true` or `false`, and the second compares that. Did you mean two tests, joined by `&&`?',
    ],
  ],
  errorNotes: [],
};
