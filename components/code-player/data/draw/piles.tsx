// Stacks, standing on the ground. The discs of a peg are as wide as their numbers say.
import type { Value } from '#recording/ops.ts';
import { isTopFirst, pegsOf } from '../guesses/pegs.ts';
import {
  Box,
  itemWidth,
  LINE,
  lookOf,
  Note,
  widthOf,
  type Drawing,
  type Subject,
} from '../parts.tsx';
import type { Cell, CellsScene, RowsScene } from '../scene/scene.ts';

const THICK = 18;
const GAP = 12;
const discWidth = (disc: number, largest: number): number => 20 + disc * Math.min(14, 72 / largest);

interface Pile {
  list: Value;
  cells: Cell[];
  name: string;
  /** What comes before an index, in `changed`. */
  prefix: string;
}

function drawAll(piles: Pile[], { data, highlights }: Subject): Drawing {
  const pegs = piles.map(({ list }) => pegsOf(data.replay).get(list));
  const tallest = Math.max(
    2,
    ...piles.map(({ cells }, at) => Math.max(cells.length, pegs[at]?.largest ?? 0)),
  );
  const ground = tallest * THICK + 6;
  // Pegs stand the same way up, even if one of them never has two discs.
  const kin = pegs[0] ? [...pegsOf(data.replay).keys()] : piles.map(({ list }) => list);
  const isFlipped = kin.some((list) => isTopFirst(data.replay, list));
  let x = 0;
  const picture = piles.map(({ cells, name, prefix }, at) => {
    const peg = pegs[at];
    const sizeOf = ({ item }: Cell): number =>
      peg
        ? discWidth(Number(item.text), peg.largest)
        : Math.max(44, ...cells.map((one) => itemWidth(one.item)));
    const width = Math.max(
      peg ? discWidth(peg.largest, peg.largest) : 44,
      widthOf(name),
      ...cells.map(sizeOf),
    );
    const middle = x + width / 2;
    x += width + GAP;
    return (
      <g data-pile={name}>
        <path
          class="ground"
          d={`M${middle - width / 2} ${ground + 1}h${width}${peg ? `M${middle} ${ground}V0` : ''}`}
        />
        {(isFlipped ? [...cells].reverse() : cells).map((cell, level) => (
          <Box
            {...{ x: middle - sizeOf(cell) / 2, y: ground - (level + 1) * THICK }}
            {...{ width: sizeOf(cell), height: THICK, item: cell.item, round: Boolean(peg) }}
            look={lookOf(highlights, `${prefix}${cell.index}`) || 'key'}
          />
        ))}
        <Note x={middle} y={ground + LINE + 1}>
          {name}
        </Note>
      </g>
    );
  });
  const notes = isFlipped ? ['top: [0]'] : pegs[0] ? [] : ['bottom: [0]'];
  return { width: x - GAP, height: ground + 4 + (piles[0]!.name ? LINE : 0), picture, notes };
}

export const drawPile = ({ cells }: CellsScene, subject: Subject): Drawing =>
  drawAll([{ list: subject.block.value, cells, name: '', prefix: '' }], subject);

export function drawPiles({ rows }: RowsScene, subject: Subject): Drawing {
  const { values } = subject.data.contents(subject.block.value);
  const piles = rows.map(({ index, key, cells }) => ({
    ...{ list: values[index]!, cells },
    ...{ name: key?.text ?? `${index}`, prefix: `${index} ` },
  }));
  return drawAll(piles, subject);
}
