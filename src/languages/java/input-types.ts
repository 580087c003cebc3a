// Which of Java's types can hold an input.
import { isRecord } from '../dialect.ts';

/** What an array or a list of this type holds. */
export function itemType(type: string): string | undefined {
  return (/^(.+)\[\]$/.exec(type) ?? /^(?:List|ArrayList|LinkedList)<(.+)>$/.exec(type))?.[1];
}

const SIMPLE_TYPES: [RegExp, (value: unknown) => boolean][] = [
  [/^(int|long|Integer|Long)$/, Number.isInteger],
  [/^(double|Double)$/, Number.isFinite],
  [/^(boolean|Boolean)$/, (value) => typeof value === 'boolean'],
  [/^(char|Character)$/, (value) => typeof value === 'string' && value.length === 1],
  [/^String$/, (value) => typeof value === 'string'],
  [/^Object$/, () => true],
];

export function canHold(type: string, value: unknown): boolean {
  const item = itemType(type);
  if (item) return Array.isArray(value) && value.every((part) => canHold(item, part));
  if (value === null) return /^[A-Z]/.test(type);
  const test = SIMPLE_TYPES.find(([name]) => name.test(type))?.[1];
  // A name of one letter is a type parameter.
  return test ? test(value) : isRecord(value) && /^[A-Z]\w/.test(type);
}
