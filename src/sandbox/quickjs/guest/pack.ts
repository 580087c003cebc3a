import type { Packed } from '#recording/packing.ts';
import type { Inspector } from './heap.ts';

const MOST_PARTS = 20_000;
const MOST_LEVELS = 100;

/** An answer, ready for JSON. What is too large, or holds itself, is cut short with "…". */
export function pack(value: unknown, inputs: object, inspector: Inspector): Packed {
  let room = MOST_PARTS;
  const within = new Set<unknown>();

  function packPart(part: unknown): Packed {
    room--;
    const whole = inspector.asAnswer(part);
    if (typeof whole === 'number') return isFinite(whole) ? whole : ['number', String(whole)];
    if (typeof whole === 'string' || typeof whole === 'boolean' || whole === null) return whole;
    if (whole === undefined) return ['undefined'];
    const kind = typeof whole === 'object' && inspector.kindOf(whole);
    if (!kind) return ['other', String(inspector.atomOf(whole)).slice(1)];
    if (room < 0 || within.size > MOST_LEVELS || within.has(whole)) return ['other', '…'];
    const flaw = inspector.flawIn?.(whole);
    if (flaw) return ['other', flaw];
    within.add(whole);
    const parts: Packed[] = [];
    if (kind === 'list') {
      const list = inspector.itemsOf(whole);
      for (let at = 0; at < list.length && room >= 0; at++)
        parts[at] = packPart(inspector.shownItem(whole, list[at]));
    } else {
      for (const [key, item] of inspector.entriesOf(whole, room)[0])
        parts[parts.length] =
          kind === 'set' ? packPart(item) : ([packPart(key), packPart(item)] as never);
    }
    within.delete(whole);
    return [kind, parts] as Packed;
  }

  const result = packPart(value);
  const after = Object.entries(inputs).map(([name, input]): [Packed, Packed] => [
    name,
    packPart(input),
  ]);
  return [
    'record',
    [
      ['value', result],
      ['inputs', ['record', after]],
    ],
  ];
}
