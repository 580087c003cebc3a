import type { JSX } from 'preact';
import { cellsOf, copyOcean, LAND, PIT, WATER } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import { fenceOff, haloOf } from '#engine/growth/halo.ts';
import { COUNTED, countWithQueue, roomAt } from '#engine/growth/room.ts';
import { ANY_CELL, offMap, pictureUpTo, sizeOf, toCell, toPair } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import { Halo, Island, Land, Pits, Refused, Shapes } from '#components/board/layers.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { count, named } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { choice, setting, slider, type ValuesOf } from '#components/figure/settings.tsx';

const SETTINGS = {
  map: setting(pictureUpTo({ rows: 20, cols: 30 })),
  seedCell: setting(ANY_CELL),
  legalOnly: choice<boolean>('Count', [
    [false, 'All water'],
    [true, 'Legal cells'],
  ]),
  target: slider('Target size', { min: 1, max: 40, default: 12 }),
};
type State = ValuesOf<typeof SETTINGS>;

function View({ state, update, controls }: ViewProps<State>): JSX.Element {
  const { target, legalOnly } = state;
  const ocean = readPicture(state.map);
  const seed = toCell(state.seedCell);
  const legalRoom = roomAt(fenceOff(ocean), seed);
  const chart = legalOnly ? fenceOff(ocean) : copyOcean(ocean);
  const counted = legalRoom > 0 ? countWithQueue(chart, seed) : 0;

  function narrate(): string {
    if (legalRoom === 0)
      return `${named(seed)} cannot be a seed cell: it is ${ocean[seed.row]![seed.col] === WATER ? 'in a halo' : 'not water'}.`;
    const found = `The count finds **${count(counted, legalOnly ? 'legal cell' : 'cell')}**${legalOnly ? '' : ' of water'}`;
    if (counted < target)
      return `${found}, fewer than ${target}, and rightly refuses the seed cell.`;
    return legalRoom >= target
      ? `${found}, and rightly accepts the seed cell.`
      : `${found}, and accepts the seed cell. But only ${legalRoom} can be used, so **the search is doomed**.`;
  }

  return (
    <>
      <div class="settings">{controls()}</div>
      <Pane title="Ocean" aside={`${counted} counted`}>
        <Board
          {...sizeOf(ocean)}
          label="Islands, their halos, and a new seed cell"
          describe={(cell) => describeCell(ocean, cell)}
          home={seed}
          onPick={(cell) => update({ seedCell: toPair(cell) })}
        >
          <Shapes cells={cellsOf(chart, COUNTED)} shape="tile" class="counted" />
          <Halo cells={haloOf(ocean)} />
          <Land cells={cellsOf(ocean, LAND)} />
          <Pits cells={cellsOf(ocean, PIT)} />
          {legalRoom > 0 ? <Island cells={[seed]} /> : <Refused cells={[seed]} />}
        </Board>
      </Pane>
      <Narration text={narrate()} />
    </>
  );
}

export default defineFigure({
  name: 'LegalRoom',
  about: 'Water against legal cells.',
  example: { map: '....# ..... .....', seedCell: [1, 0] },
  settings: SETTINGS,
  check: ({ map, seedCell }) => offMap('seedCell', seedCell, map),
  View,
});
