import type { Cell } from '#engine/grid/cell.ts';
import { inBounds, isLand } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import { measureToShore, measureWithNoBaseCase } from '#engine/growth/shore.ts';
import { toCell, type Pair } from '#state/fields.ts';
import { count, named, number } from '#components/controls/words.ts';
import type { Moment, Program } from '#components/player/program.ts';
import { ShoreScene } from './ShoreScene.tsx';

export interface ShoreSettings {
  map: string;
  from: Pair;
  baseCase: boolean;
}

export const SHORE_SOURCES = ['measureToShore.cellsToShore', 'measureWithNoBaseCase.cellsToShore'];

export const SHORE: Program<ShoreSettings> = {
  run({ map, from, baseCase }, trace) {
    if (baseCase) measureToShore(readPicture(map), toCell(from), trace);
    else measureWithNoBaseCase(toCell(from), trace);
  },
  source: ({ settings }) => SHORE_SOURCES[settings.baseCase ? 0 : 1]!,
  narrate,
  sceneTitle: 'Ocean',
  tally: ({ stack }) => count(stack.length, 'open question'),
  Scene: ShoreScene,

  frame(events) {
    const { row, col } = events[0]!.value as Cell;
    const rest = events.find(({ label }) => label === 'rest')?.value as number | undefined;
    const asked = events.some(({ label }) => label === 'recurse');
    return {
      title: `cellsToShore(${row}, ${col})`,
      chips: asked ? [{ text: `rest = ${rest ?? '?'}` }] : [],
    };
  },
  cellLabels: ['cellsToShore', 'shore', 'sum'],
};

function narrate({ settings, trace, event, stack }: Moment<ShoreSettings>): string {
  const ocean = readPicture(settings.map);
  const call = stack.at(-1);
  const cell = call ? (trace.event(call.start).value as Cell) : toCell(settings.from);
  const here = named(cell);
  const east = named({ row: cell.row, col: cell.col + 1 });
  const onLand = isLand(ocean, cell.row, cell.col);
  const value = event.value as number;
  switch (event.label) {
    case 'start':
      return `How many cells of land lie from ${here} east to the shore?`;
    case 'check':
      return onLand
        ? `${here} is land, so this is not the shore yet.`
        : `${here} is not land: this is the base case.`;
    case 'shore':
      return `${here} is not land, so it needs no help. It returns **0**.`;
    case 'recurse':
      if (onLand) return `${here} cannot answer yet. It asks ${east}, and waits.`;
      return `${here} is ${inBounds(ocean, cell.row, cell.col) ? 'water' : 'off the map'}, but nothing checks. It asks ${east}, and waits.`;
    case 'rest':
      return `${here} wakes where it stopped, and its own \`rest\` becomes **${value}**.`;
    case 'sum':
      return `${here} adds itself to the answer from the east, and returns 1 + ${value - 1} = **${value}**.`;
    case 'answer':
      return `The first call has returned, and the answer is **${value}**.`;
    case 'depth-limit':
      return `**Stack overflow.** ${number(value)} calls are waiting, and not one has returned. The run was stopped here.`;
    default:
      return `${stack.length > 1 ? `${named({ row: cell.row, col: cell.col - 1 })} asks` : 'We ask'} ${here}: how far is it to the shore?`;
  }
}
