// All that the checker knows of a language. The rest reads recordings and plain data.
import type { Language } from '#sandbox/languages.ts';
import type { Inputs } from '#sandbox/recording/recording.ts';
import type { Helper, Invocation } from './task.ts';
import { isRecord } from './values.ts';

export interface Dialect {
  /** A value as source code, with … for what is too large or holds itself. */
  write: (value: unknown) => string;
  /** The text of a job's call. With `inputs`, it has their values written in, and so stands alone. */
  invoke: (invocation: Invocation, inputs?: Inputs) => string;
  /** Null for a constant. */
  parametersOf: (helper: Helper) => string[] | null;
  /** A field that this source reads from a list called `name`, and that no list has. */
  strayField: (source: string, name: string) => string | undefined;
  /** A question about a line that is lawful, but seldom means what its author did. */
  doubtAbout: (line: string) => string | undefined;
  declares: (code: string, name: string) => boolean;
  /** The code with straight quotes for curly ones, outside its strings and comments. */
  straighten: (code: string) => string;
}

const MOST_PARTS_WRITTEN = 2000;

function writeJavaScript(whole: unknown): string {
  let room = MOST_PARTS_WRITTEN;
  function write(value: unknown, within: unknown[]): string {
    const part = (item: unknown): string => write(item, [...within, value]);
    if (typeof value === 'string') return JSON.stringify(value);
    if (typeof value !== 'object' || value === null) return String(value);
    if (value instanceof String) return value.valueOf();
    if (room-- < 0 || within.length > 50 || within.includes(value)) return '…';
    if (Array.isArray(value)) return `[${value.map(part).join(', ')}]`;
    if (!isRecord(value))
      return `new ${value instanceof Set ? 'Set' : 'Map'}(${part([...(value as Set<never>)])})`;
    const fields = Object.entries(value).map(([key, item]) => `${key}: ${part(item)}`);
    return `{${fields.join(', ')}}`;
  }
  return write(whole, []);
}

const DOUBTS: [RegExp, string][] = [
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
];

const JAVASCRIPT: Dialect = {
  write: writeJavaScript,
  invoke({ prepare, call, result }, inputs = {}) {
    const named = result && Object.hasOwn(inputs, result) ? result : null;
    const fill = (text: string): string =>
      text.replace(/\.?\w+/g, (name) =>
        name !== named && Object.hasOwn(inputs, name) ? writeJavaScript(inputs[name]) : name,
      );
    const declaration = named ? `const ${named} = ${writeJavaScript(inputs[named])}; ` : '';
    return declaration + fill([prepare, call, result].filter(Boolean).join('; '));
  },
  parametersOf: ({ code }) =>
    /^function \w+\((.*)\)/m.exec(code)?.[1]!.match(/\{.*?\}|\[.*?\]|\w+/g) ?? null,
  strayField: (source, name) =>
    Array.from(source.matchAll(/([.\w]+)\.(\w+)\b(?!\s*(?:\(|=[^=]))/g)).find(
      ([, holder, field]) => holder === name && !(field! in []),
    )?.[2],
  doubtAbout(line) {
    const bare = line.replace(/\/\/.*|\/\*.*?(\*\/|$)|(["'`]).*?\2/g, '_');
    return DOUBTS.find(([sign]) => sign.test(bare))?.[1];
  },
  declares: (code, name) =>
    new RegExp(`^(export )?(function\\*?|const|let|var|class) +${name}\\b`, 'm').test(code),
  straighten: (code) =>
    code.replace(
      /\/\/.*|\/\*[^]*?\*\/|(["'`])(?:\\.|(?!\1).)*\1|([‘’])|([“”])/g,
      (kept, _, single, double) => (single ? "'" : double ? '"' : kept),
    ),
};

export const DIALECTS: Record<Language, Dialect> = { js: JAVASCRIPT, python: JAVASCRIPT, java: JAVASCRIPT };

/** `code`, after those of the helpers that it needs and does not declare itself. */
export function withHelpers(language: Language, code: string, helpers: Helper[]): string {
  const { declares } = DIALECTS[language];
  // A helper uses only those that come before it.
  return helpers.reduceRight(
    (whole, helper) =>
      new RegExp(`\\b${helper.name}\\b`).test(whole) && !declares(code, helper.name)
        ? `${helper.code}\n\n${whole}`
        : whole,
    code,
  );
}
