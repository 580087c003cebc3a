// Carries an answer out of the guest. JSON alone would turn `undefined` and `NaN` into `null`.

export type Packed =
  | number
  | string
  | boolean
  | null
  | ['undefined']
  | ['number' | 'other', string]
  | ['list' | 'set', Packed[]]
  | ['record' | 'map', [Packed, Packed][]];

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
