// Carries an answer out of the guest. JSON alone would turn `undefined` and `NaN` into `null`.
import { entriesOf, kindOf, plainText, show, type List } from './guest/inspect.ts';

export type Packed =
  | number
  | string
  | boolean
  | null
  | ['undefined']
  | ['number' | 'other', string]
  | ['list' | 'set', Packed[]]
  | ['record' | 'map', [Packed, Packed][]];

const MOST_PARTS = 20_000;
const MOST_LEVELS = 100;

/** What is too large, or holds itself, is cut short with "…". */
export function pack(whole: unknown): Packed {
  let room = MOST_PARTS;
  const within = new Set<unknown>();

  function packPart(value: unknown): Packed {
    room--;
    if (typeof value === 'number') return isFinite(value) ? value : ['number', String(value)];
    if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
    if (value === undefined) return ['undefined'];
    const kind = typeof value === 'object' && kindOf(value);
    if (!kind) return ['other', plainText(value)];
    if (room < 0 || within.size > MOST_LEVELS || within.has(value)) return ['other', '…'];
    // A write to column −1 changes no item, and must not go unseen.
    if (kind === 'list' && (-1) in value) return ['other', `${show(value, 60)} with an item at -1`];
    within.add(value);
    const parts: Packed[] = [];
    if (kind === 'list') {
      const list = value as List;
      for (let at = 0; at < list.length && room >= 0; at++) parts[at] = packPart(list[at]);
    } else {
      for (const [key, item] of entriesOf(value, room)[0])
        parts[parts.length] =
          kind === 'set' ? packPart(item) : ([packPart(key), packPart(item)] as never);
    }
    within.delete(value);
    return [kind, parts] as Packed;
  }
  return packPart(whole);
}

export function unpack(packed: Packed): unknown {
  if (!Array.isArray(packed)) return packed;
  switch (packed[0]) {
    case 'undefined':
      return undefined;
    case 'number':
      return Number(packed[1]);
    case 'other':
      return new String(packed[1]);
    case 'list':
      return packed[1].map(unpack);
    case 'set':
      return new Set(packed[1].map(unpack));
    default: {
      const entries = packed[1].map(([key, item]) => [unpack(key), unpack(item)] as const);
      return packed[0] === 'map' ? new Map(entries) : Object.fromEntries(entries);
    }
  }
}
