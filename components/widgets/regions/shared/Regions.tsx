import type { JSX } from 'preact';
import type { Cell } from '#engine/grid/cell.ts';
import { islandColour, Labels, Shapes, type Label } from '#components/board/layers.tsx';

/** The first island colour is that of the walls. */
const COLOURS = 7;

export const regionColour = (index: number): string =>
  `color-mix(in srgb, ${islandColour(1 + (index % COLOURS))} 55%, white)`;

/** Regions that have been counted. Each has a colour, and its number in its first cell. */
export function Regions({ regions }: { regions: Cell[][] }): JSX.Element {
  return (
    <g>
      {regions.map((cells, index) => (
        <Shapes cells={cells} shape="tile" class="region" colour={regionColour(index)} />
      ))}
      <Labels size={0.62} labels={regions.map((cells, index): Label => [cells[0]!, index + 1])} />
    </g>
  );
}
