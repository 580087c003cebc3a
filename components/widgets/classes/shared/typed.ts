// Turning what a reader types into an argument, and a result back into text.
import { field, type Schema } from '#state/fields.ts';
import { LONGEST_TEXT } from '#components/controls/TextField.tsx';

export const TYPED: Schema<string> = field(
  `text of at most ${LONGEST_TEXT} characters`,
  (input) => typeof input === 'string' && input.length <= LONGEST_TEXT,
);

/** A number or a Boolean if it looks like one, and otherwise a string. It is never run as code. */
export function argumentFrom(typed: string): unknown {
  const text = typed.trim().replace('−', '-');
  if (text === '') return undefined;
  if (/^-?(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  return text === 'true' || text === 'false' ? text === 'true' : text;
}

export function literal(value: unknown): string {
  return value === undefined ? 'undefined' : JSON.stringify(value);
}

export interface Exchange {
  code: string;
  result: string;
  threw: boolean;
}

export function exchange(code: string, run: () => string): Exchange {
  try {
    return { code, result: run(), threw: false };
  } catch (error) {
    return { code, result: String(error), threw: true };
  }
}
