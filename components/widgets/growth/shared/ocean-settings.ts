// How a tag describes its ocean. This runs at build time only.
import * as v from 'valibot';
import { makeOcean, MAX_SIDE } from '#engine/grid/ocean.ts';
import { drawPicture, readPicture } from '#engine/grid/picture.ts';
import { sprinklePits } from '#engine/grid/sprinkle.ts';
import { Random } from '#engine/random/random.ts';
import { picture, sizeOf, whole } from '#state/fields.ts';
import type { OceanSettings } from '#worker/runs/growth.ts';

export const SEASCAPE_PROPS = {
  rows: v.optional(whole(1, MAX_SIDE), 20),
  cols: v.optional(whole(1, MAX_SIDE), 30),
  map: v.optional(picture()),
  pitPercent: v.optional(whole(0, 100), 0),
  drawing: v.optional(v.unknown(), false),
  sprinkle: v.optional(v.unknown(), 10),
};

type Given = v.InferOutput<v.ObjectSchema<typeof SEASCAPE_PROPS, undefined>>;

/** A map sets the size as well as the pits. */
export function seascapeOf({ rows, cols, map, pitPercent }: Given): OceanSettings {
  if (map === undefined && pitPercent === 0) return { rows, cols, map: null };
  const ocean = sprinklePits(
    map ? readPicture(map) : makeOcean(rows, cols),
    pitPercent,
    new Random(0),
  );
  return { ...sizeOf(ocean), map: drawPicture(ocean) };
}
