// Reads an answer as people type it. What could be meant in two ways is handed back, never guessed at.
import type { Checked } from '#state/fields.ts';
import type { Drill } from './drill.ts';

export const LONGEST_ANSWER = 200;

/** A returned value or a count; or else printed lines, or an array's items. */
export type Reading = number | string | boolean | string[];

const NUMBER = /^[+-]?\d+(\.\d+)?$/;
const QUOTES = /["'`‘’“”„«»]/g;

/** Phones add capitals and full stops, and no drill's answer has either. */
function tidy(typed: string): string {
  return typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u200b-\u200d\u2060]/g, '')
    .replace(/[−‐–—]/g, '-')
    .trim()
    .replace(/^(mystery\(.*\)|data|it)?\s*(returns\b|prints\b|==?)\s*:?\s*/, '')
    .replace(/\s*[.;]$/, '');
}

function readNumber(text: string): Checked<number> {
  // A comma before three digits separates thousands, as it does in the text.
  const plain = text
    .replace(QUOTES, '')
    .replace(/^-\s+/, '-')
    .replace(/^(-?\d{1,3}),(\d{3})$/, '$1$2');
  return NUMBER.test(plain)
    ? { value: Number(plain) }
    : { problem: 'Type one number in digits, such as 12.' };
}

const partsOf = (text: string): string[] =>
  text
    .replace(QUOTES, ' ')
    .split(/(?:\\n|->|[\s,;→[\]{}()])+/)
    .filter(Boolean);

function readList(text: string, wanted: string[], what: string): Checked<string[]> {
  const parts = partsOf(text);
  const apart = `Put a space, a comma or a line break between ${what}.`;
  if (parts.length === 0) return { problem: 'Type an answer first.' };
  if (parts.length === 1 && /^[a-z\d]+$/.test(parts[0]!)) {
    if (wanted.every(({ length }) => length === 1)) return { value: parts[0]!.split('') };
    if (parts[0]!.length === wanted.join('').length) return { problem: apart };
  }
  if (!wanted.every((part) => NUMBER.test(part)))
    return parts.every((part) => /^[a-z\d]+$/.test(part)) ? { value: parts } : { problem: apart };
  return parts.every((part) => NUMBER.test(part))
    ? { value: parts.map((part) => String(Number(part))) }
    : { problem: `Type only numbers. ${apart}` };
}

export function readAnswer({ ask, run }: Drill, typed: string): Checked<Reading> {
  if (typed.length > LONGEST_ANSWER)
    return { problem: `That is too long. No answer needs more than ${LONGEST_ANSWER} characters.` };
  const text = tidy(typed);
  if (text === '') return { problem: 'Type an answer first.' };
  if (ask === 'calls') {
    const count = readNumber(text.replace(/\s*(calls?|times?)$/, ''));
    const isCount = 'value' in count && Number.isInteger(count.value) && count.value >= 0;
    return isCount ? count : { problem: 'Type a whole number in digits, such as 12.' };
  }
  if (ask === 'prints')
    return readList(
      text,
      run.printed.map((line) => line.text),
      'the printed lines',
    );
  if (ask === 'leaves')
    return readList(
      text,
      run.items.map(({ value }) => String(value)),
      'the items',
    );
  const { result } = run.calls[0]!;
  if (typeof result === 'number') return readNumber(text);
  // No drill's string holds a space, a comma or a quote.
  const bare = text.replace(QUOTES, '').replace(/[\s,]/g, '');
  if (typeof result === 'string')
    return /^[a-z\d]*$/.test(bare)
      ? { value: bare }
      : { problem: 'Type the whole string, in letters or digits.' };
  return bare === 'true' || bare === 'false'
    ? { value: bare === 'true' }
    : { problem: 'Type true or false.' };
}
