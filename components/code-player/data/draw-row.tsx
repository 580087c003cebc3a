// A list, a string or a set: cells in a row that wraps.
import { noContents } from '#recording/contents.ts';
import { number } from '#components/controls/words.ts';
import {
  Box,
  CELL,
  changeLook,
  itemOf,
  itemWidth,
  Note,
  restOf,
  SMALL,
  widthOf,
  windowOf,
  type Drawing,
  type Subject,
} from './parts.tsx';

const MOST_CELLS = 60;
const FEW_CELLS = 8;
const LINE = 12;

export function drawRow(subject: Subject): Drawing {
  const { block, data, highlights, room } = subject;
  const { markers, range, changed, removed } = highlights;
  const isSet = block.shape === 'set';
  const letters = block.shape === 'string' ? data.stringOf(block.value)!.split('') : null;
  const contents = letters
    ? { ...noContents(), values: letters.map(() => 0) }
    : data.contents(block.value);
  const { length } = contents.values;
  const focus = Number([...changed][0] ?? markers[0]?.index ?? 0);
  const isPast = contents.size !== 0 && focus >= length;
  const [from, to] = isPast
    ? [0, Math.min(length, FEW_CELLS)]
    : windowOf(length, MOST_CELLS, focus);

  const cells = contents.values.slice(from, to).map((value, offset) => {
    const index = from + offset;
    const look = changed.has(String(index))
      ? changeLook(highlights)
      : range && (index >= range[0] && index <= range[1] ? 'in-range' : 'out-of-range');
    return {
      index: index,
      item: letters ? { text: letters[index]! } : itemOf(subject, value, index),
      look: look ?? '',
    };
  });
  // A marker just past either end has a place to stand.
  const ghost = (index: number): typeof cells =>
    markers.some((marker) => marker.index === index)
      ? [{ index, item: { text: '' }, look: 'ghost' }]
      : [];
  const gone = removed.map(({ text }) => ({ index: null, item: { text }, look: 'removed' }));
  const gap = Math.max(0, (removed[0]?.at ?? 0) - from);
  const all = [
    ...(from === 0 ? ghost(-1) : []),
    ...cells.slice(0, gap),
    ...gone,
    ...cells.slice(gap),
    ...(to === length && contents.size === 0 ? ghost(length) : []),
  ];
  if (all.length === 0)
    return {
      width: 40,
      height: CELL + LINE,
      picture: (
        <Note class="note start" x={2} y={16}>
          empty
        </Note>
      ),
    };

  const namesAt = (index: number | null): string[] =>
    markers.filter((marker) => marker.index === index).map(({ name }) => name);
  // A name that would run into its neighbour's goes on a lower line.
  const lineEnds = [] as number[];
  const lineOf = new Map<string, number>();
  all.reduce((left, { index, item }) => {
    for (const name of namesAt(index)) {
      const middle = left + itemWidth(item) / 2;
      const half = widthOf(name, SMALL) / 2 + 1;
      const line = [...lineEnds, -Infinity].findIndex((end) => end < middle - half);
      lineEnds[line] = middle + half;
      lineOf.set(name, line);
    }
    return left + itemWidth(item);
  }, 0);
  const markerLines = lineEnds.length;
  const pitch = CELL + (isSet ? 4 : LINE + 2) + markerLines * LINE;
  let x = 0;
  let y = 0;
  let width = 0;
  const picture = all.map(({ index, item, look }) => {
    const own = itemWidth(item) + (isSet ? 6 : 0);
    if (x > 0 && x + own > room) {
      x = 0;
      y = y + pitch;
    }
    const left = x;
    const middle = x + own / 2;
    x += own + (isSet ? 4 : 0);
    width = Math.max(width, x);
    const below = y + CELL + (isSet ? 0 : LINE);
    return (
      <>
        <Box
          x={left}
          y={y}
          width={own}
          item={item}
          look={`${look} ${namesAt(index).length > 0 ? 'marked' : ''}`}
          round={isSet}
        />
        {!isSet && index !== null && (
          <Note class={namesAt(index).length > 0 ? 'marker-name' : 'note'} x={middle} y={below - 1}>
            {String(index)}
          </Note>
        )}
        {namesAt(index).map((name) => (
          <Note class="marker-name" x={middle} y={below + LINE * (lineOf.get(name)! + 1) - 1}>
            {name}
          </Note>
        ))}
      </>
    );
  });
  const rest = isPast
    ? `index ${number(focus)} is past the ${number(length)} items that are followed`
    : restOf(to - from, contents);
  return {
    width: Math.max(width, widthOf(rest, SMALL)),
    height: y + pitch + (rest ? LINE : 0),
    picture: [
      picture,
      rest && (
        <Note class="note start" x={0} y={y + pitch + LINE - 2}>
          {rest}
        </Note>
      ),
    ],
  };
}
