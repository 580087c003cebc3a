import type { Ring } from '#engine/coast/geometry.ts';

/** Each with a place that lies inside it, as longitude and latitude. */
export const REAL_COASTS = {
  britain: { name: 'Great Britain', inside: [-2, 54] },
  iceland: { name: 'Iceland', inside: [-18.5, 65] },
  australia: { name: 'Australia', inside: [134, -25] },
  madagascar: { name: 'Madagascar', inside: [47, -19] },
} as const;

export type RealCoast = keyof typeof REAL_COASTS;

/** A coast as it is sent: the step in x and then in y to each point, in tenths of a kilometre. */
export type PackedCoast = number[];

export function packCoast(ring: Ring): PackedCoast {
  const tenths = ring.flat().map((value) => Math.round(value * 10));
  return tenths.map((value, index) => value - (tenths[index - 2] ?? 0));
}

export function unpackCoast(packed: PackedCoast): Ring {
  const ring: Ring = [];
  for (let index = 0, x = 0, y = 0; index < packed.length; index += 2) {
    x += packed[index]!;
    y += packed[index + 1]!;
    ring.push([x / 10, y / 10]);
  }
  return ring;
}
