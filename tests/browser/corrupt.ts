const ODD_VALUES = [
  null,
  true,
  0,
  -1,
  0.5,
  1e9,
  '',
  '<b>',
  'constructor',
  'x',
  '#',
  [],
  [[0, 0]],
  {},
];

/** A copy with one part changed, most often to something that is nearly right. */
export function corrupt(value, random) {
  const pick = (list) => list[random.nextInt(list.length)];
  const keys = typeof value === 'object' && value ? Object.keys(value) : [];
  if (keys.length > 0 && !(Array.isArray(value) && random.nextInt(2) === 0)) {
    const key = pick(keys);
    return Object.assign(structuredClone(value), { [key]: corrupt(value[key], random) });
  }
  if (random.nextInt(3) === 0) return pick(ODD_VALUES);
  if (typeof value === 'number') return pick([0, 1, value - 1, value + 1, value * 2, 100]);
  if (typeof value === 'string') {
    const symbol = pick(['.', '#', 'x', ' ']);
    const at = random.nextInt(value.length + 1);
    return pick([
      value.replace(/\S/g, symbol),
      value.slice(0, at),
      value.slice(0, at) + symbol + value.slice(at + 1),
    ]);
  }
  return Array.isArray(value) ? pick([[], value.toReversed(), [...value, ...value]]) : !value;
}
