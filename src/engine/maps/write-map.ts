import type { Ocean } from '../grid/ocean.ts';
import { drawPicture } from '../grid/picture.ts';

/** Ways to write an ocean, each of which `parseMap` reads back unchanged. */
export const MAP_WRITERS = {
  txt: (ocean: Ocean): string => `${drawPicture(ocean)}\n`,
  csv: (ocean: Ocean): string => ocean.map((values) => `${values.join(',')}\n`).join(''),
  java: (ocean: Ocean): string =>
    `int[][] ocean = {\n${ocean.map((values) => `    {${values.join(', ')}},\n`).join('')}};\n`,
};
