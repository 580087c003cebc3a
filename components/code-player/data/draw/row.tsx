// A list, a string or a set: cells in a row that wraps. Bars stand on the cells of a list of numbers.
import type { Point } from '#engine/coast/geometry.ts';
import {
  Box,
  CELL,
  EMPTY,
  itemWidth,
  LINE,
  lookOf,
  Note,
  sourceArrows,
  widthOf,
  type Drawing,
  type Subject,
} from '../parts.tsx';
import type { CellsScene, Item } from '../scene/scene.ts';

const TALLEST_BAR = 64;

/** Room above a row for arrows between its cells. */
const ARCH = 12;

interface Slot {
  index: number | null;
  item: Item;
  look: string;
}

/** The cells, with what has just been taken out, and a place for a marker just past either end. */
function slotsOf({ cells, rest }: CellsScene, { highlights }: Subject): Slot[] {
  const { markers, range, removed } = highlights;
  const slots = cells.map(({ index, item }) => {
    const inRange = range && (index >= range[0] && index <= range[1] ? 'in-range' : 'out-of-range');
    return { index, item, look: lookOf(highlights, `${index}`) || inRange || '' };
  });
  const ghost = (index: number): Slot[] =>
    !rest && markers.some((marker) => marker.index === index)
      ? [{ index, item: { text: '' }, look: 'ghost' }]
      : [];
  const gone = removed.map(({ text }) => ({ index: null, item: { text }, look: 'removed' }));
  const gap = Math.max(0, (removed[0]?.at ?? 0) - (cells[0]?.index ?? 0));
  return [
    ...ghost(-1),
    ...slots.slice(0, gap),
    ...gone,
    ...slots.slice(gap),
    ...ghost(cells.length),
  ];
}

export function drawRow(scene: CellsScene, subject: Subject): Drawing {
  const { block, highlights, room } = subject;
  const isSet = block.shape === 'set';
  const slots = slotsOf(scene, subject);
  if (slots.length === 0) return { ...EMPTY, height: CELL + LINE };
  const namesAt = (index: number | null): string[] =>
    highlights.markers.filter((marker) => marker.index === index).map(({ name }) => name);

  // Bars are all as wide as the widest, so that they stay still as they are swapped.
  const numbers = block.shape === 'bars' ? scene.cells.map(({ item }) => Number(item.text)) : [];
  const least = numbers.length > 0 ? Math.max(...slots.map(({ item }) => itemWidth(item))) : 0;
  const low = Math.min(0, ...numbers);
  const unit = TALLEST_BAR / (Math.max(0, ...numbers) - low || 1);
  const widthOfSlot = ({ item, index }: Slot): number =>
    Math.max(least, itemWidth(item) + (isSet ? 6 : 0), widthOf(`${index ?? ''}`) + 4);

  // A name that would run into its neighbour's goes on a lower line.
  const lineEnds: number[] = [];
  const lineOf = new Map<string, number>();
  slots.reduce((left, slot) => {
    for (const name of namesAt(slot.index)) {
      const middle = left + widthOfSlot(slot) / 2;
      const half = widthOf(name) / 2 + 1;
      const line = [...lineEnds, -Infinity].findIndex((end) => end < middle - half);
      lineEnds[line] = middle + half;
      lineOf.set(name, line);
    }
    return left + widthOfSlot(slot);
  }, 0);
  const above = numbers.length > 0 ? TALLEST_BAR + 3 : 0;
  const pitch = above + CELL + (isSet ? 4 : LINE + 2) + lineEnds.length * LINE;
  const tops = new Map<string, Point>();
  let x = 0;
  let y = above;
  let width = 0;
  const picture = slots.map((slot) => {
    const { index, item, look } = slot;
    const own = widthOfSlot(slot);
    if (x > 0 && x + own > room) {
      x = 0;
      y += pitch;
    }
    const left = x;
    const middle = x + own / 2;
    tops.set(`${index}`, [middle, y]);
    x += own + (isSet ? 4 : 0);
    width = Math.max(width, x);
    const below = y + CELL + (isSet ? 0 : LINE);
    const names = namesAt(index);
    const size = Number(item.text) * unit;
    return (
      <>
        {above > 0 && index !== null && (
          <rect
            class={`bar ${look}`}
            {...{ x: left + 2, y: y - 3 + low * unit - Math.max(0, size) }}
            {...{ width: own - 4, height: Math.abs(size) }}
          />
        )}
        <Box
          x={left}
          y={y}
          width={own}
          item={item}
          look={`${look} ${names.length > 0 ? 'marked' : ''}`}
          round={isSet}
        />
        {!isSet && index !== null && (
          <Note class={names.length > 0 ? 'marker-name' : 'note'} x={middle} y={below - 2}>
            {String(index)}
          </Note>
        )}
        {names.map((name) => (
          <Note
            class="marker-name"
            x={Math.max(middle, widthOf(name) / 2 - 10)}
            y={below + LINE * (lineOf.get(name)! + 1) - 2}
          >
            {name}
          </Note>
        ))}
      </>
    );
  });
  const arrows = sourceArrows(highlights, (from, to) => {
    const start = tops.get(from);
    const end = tops.get(to);
    if (!start || !end) return null;
    const peak = Math.min(start[1], end[1]) - ARCH;
    return [
      [start[0], start[1] + 4],
      [start[0], peak],
      [end[0], peak],
      [end[0], end[1] + 4],
    ];
  });
  const focus = tops.get([...highlights.changed][0] ?? `${highlights.markers[0]?.index}`);
  return { width, height: y - above + pitch, picture: [picture, arrows], focus };
}
