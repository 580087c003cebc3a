// Works out which cells a statement reads, from its text and the data that it began with.
import { payloadOf, tagged, tagOf, WHOLE, type Value } from '#recording/ops.ts';
import type { Variable } from '#recording/replay.ts';
import type { Snapshot } from '../values.ts';
import { fieldName } from './guesses/edges.ts';

export interface Read {
  object: Value;
  slot: number;
}

const TOKEN = /"[^"]*"|'[^']*'|[\p{L}_$#][\p{L}\d_$]*|\d+(?:\.\d+)?|[-+*=!<>&|?]=?=?|\S/gu;

/** With any of these, a part of the statement may be skipped or repeated, or be a comment, or change a variable. */
const UNCERTAIN = /\?|&&|\|\||\+\+|--|=>|->|:=|`|\/[*/]|# |\b(if|and|or|for|while|lambda)\b/;

/** Only reads that certainly happen. It follows names, fields, indexes, `get` and whole-number sums. */
export function readsOf(statement: string, data: Snapshot, variables: Variable[]): Read[] {
  if (UNCERTAIN.test(statement)) return [];
  const tokens = statement.match(TOKEN) ?? [];
  const reads: Read[] = [];
  let at = 0;
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;

  function look(object: Value | null, key: Value | string | null): Read | null {
    if (object === null || key === null || !data.kindOf(object)) return null;
    const { keys, values } = data.contents(object);
    const isByName = typeof key === 'string' || data.kindOf(object) === 'record';
    const name = typeof key === 'string' ? key : fieldName(data.replay, key);
    const slot =
      data.kindOf(object) === 'list'
        ? typeof key !== 'string' && tagOf(key) === WHOLE
          ? payloadOf(key)
          : -1
        : keys.findIndex((one) => (isByName ? fieldName(data.replay, one) === name : one === key));
    return slot >= 0 && slot < values.length ? { object, slot } : null;
  }
  const valueAt = (read: Read | null): Value | null =>
    read && data.contents(read.object).values[read.slot]!;

  function chain(): Value | null {
    const name = tokens[at++]!;
    const named = (wanted: string): Value | null =>
      variables.find((variable) => variable.name === wanted)?.value ?? null;
    let value = tokens[at - 2] === '.' ? null : (named(name) ?? valueAt(look(named('this'), name)));
    while (tokens[at] === '[' || tokens[at] === '.') {
      let read: Read | null;
      if (take('[')) {
        const key = sum();
        read = take(']') ? look(value, key) : null;
        if (read && tokens[at] !== '=') reads.push(read);
      } else if (tokens[at + 1] === 'get' && tokens[at + 2] === '(') {
        at += 3;
        const key = sum();
        read = take(')') ? look(value, key) : null;
        if (read) reads.push(read);
      } else read = look(value, tokens[(at += 2) - 1] ?? '');
      value = valueAt(read);
    }
    return value;
  }

  function term(): Value | null {
    const token = tokens[at] ?? '';
    if (/^\d+$/.test(token)) return tagged(WHOLE, Number(tokens[at++]));
    if (/^[\p{L}_$#]/u.test(token)) return chain();
    if (!take('(')) return null;
    const inner = sum();
    return take(')') ? inner : null;
  }

  function combine(part: () => Value | null, signs: string[]): Value | null {
    let value = part();
    while (signs.includes(tokens[at]!)) {
      const sign = tokens[at++];
      const other = part();
      const areWhole = [value, other].every((one) => one !== null && tagOf(one) === WHOLE);
      const a = payloadOf(value ?? 0);
      const b = payloadOf(other ?? 0);
      value = areWhole ? tagged(WHOLE, sign === '*' ? a * b : sign === '+' ? a + b : a - b) : null;
    }
    return value;
  }
  const sum = (): Value | null => combine(() => combine(term, ['*']), ['+', '-']);

  while (at < tokens.length) {
    const from = at;
    term();
    if (at === from) at++;
  }
  return reads;
}
