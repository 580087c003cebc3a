// The pieces of the checker's sentences, in which `backticks` mark code.
import { formatCell } from '#engine/grid/cell.ts';
import type { Language } from '#sandbox/languages.ts';
import type { Inputs } from '#sandbox/recording/recording.ts';
import { DIALECTS } from './languages.ts';
import { isCell, type Path } from './values.ts';

const LONGEST_CODE = 90;
const LONGEST_ARGUMENT = 36;

/** The text may be the reader's own, so it cannot be allowed to end the code that it stands in. */
export function code(text: string, room = LONGEST_CODE): string {
  const line = text.replaceAll('`', "'").replace(/\s+/g, ' ').trim();
  return `\`${line.length > room ? `${line.slice(0, room)}…` : line || ' '}\``;
}

export const valueText = (language: Language, value: unknown): string =>
  code(DIALECTS[language].write(value), 60);

/** As the book writes an answer, with (row, col) for a cell. */
export function briefly(language: Language, value: unknown): string {
  if (Array.isArray(value)) return `[${value.map((item) => briefly(language, item)).join(', ')}]`;
  const isPlainCell = isCell(value) && Object.keys(value).length === 2;
  return isPlainCell ? formatCell(value) : DIALECTS[language].write(value);
}

/** The call, with the values of its short inputs written in. A picture shows an ocean and its cells. */
export function callText(language: Language, call: string, inputs: Inputs): string {
  return call.replace(/\.?\w+/g, (name) => {
    if (!Object.hasOwn(inputs, name)) return name;
    const text = DIALECTS[language].write(inputs[name]);
    const isPictured = 'ocean' in inputs && typeof inputs[name] === 'object';
    return isPictured || text.length > LONGEST_ARGUMENT ? name : text;
  });
}

export const pathText = (root: string, path: Path): string =>
  root + path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');

export const listed = (parts: string[]): string => new Intl.ListFormat('en-GB').format(parts);

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

export const amount = (count: number, noun: string): string =>
  `${NUMBERS[count] ?? count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;

export function typeInWords(type: string): string {
  const words: Record<string, string> = {
    list: 'an array',
    object: 'an object',
    string: 'a string',
    number: 'a number',
    boolean: '`true` or `false`',
    set: 'a set',
    map: 'a map',
    other: 'something else',
  };
  return words[type] ?? code(type);
}
