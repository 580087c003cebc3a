// Stateless layers for a board. Each draws all its cells as one path, so a full ocean stays cheap.
import type { JSX } from 'preact';
import type { Cell } from '#engine/grid/cell.ts';

/** Shapes within a cell, as a start point and a relative path. */
const SHAPES = {
  // The rounded corners of a tile come from its stroke.
  tile: [0.2, 0.2, 'h.6v.6h-.6z'],
  outline: [0.24, 0.1, 'h.52q.14 0 .14.14v.52q0 .14-.14.14h-.52q-.14 0-.14-.14v-.52q0-.14.14-.14z'],
  ring: [0.27, 0.5, 'a.23.23 0 1 0 .46 0a.23.23 0 1 0-.46 0'],
  dot: [0.37, 0.5, 'a.13.13 0 1 0 .26 0a.13.13 0 1 0-.26 0'],
  cross: [0.32, 0.32, 'l.36.36m0-.36l-.36.36'],
  hatch: [0.08, 0.5, 'l.42-.42m-.42.84l.84-.84m-.42.84l.42-.42'],
} as const;

const ISLAND_COLOURS = 8;

/** Boards up to this many cells across have room for a number in each. */
export const NUMBERED_UP_TO = 16;

interface Layer {
  cells: readonly Cell[];
}

interface ShapesProps extends Layer {
  shape: keyof typeof SHAPES;
  class: string;
  colour?: string;
}

export function Shapes({ cells, shape, class: name, colour }: ShapesProps): JSX.Element | null {
  if (cells.length === 0) return null;
  const [x, y, rest] = SHAPES[shape];
  const round = (value: number): number => Math.round(value * 100) / 100;
  const path = cells.map(({ row, col }) => `M${round(col + x)} ${round(row + y)}${rest}`).join('');
  return <path class={`${shape} ${name}`} d={path} style={colour && { color: colour }} />;
}

export function islandColour(index: number): string {
  return `var(--island-${index % ISLAND_COLOURS})`;
}

export function Land({ cells, colour = 0 }: Layer & { colour?: number }): JSX.Element {
  return <Shapes cells={cells} shape="tile" class="land" colour={islandColour(colour)} />;
}

interface IslandProps extends Layer {
  colour?: number;
  /** Write each cell's place in the order of growth. */
  numbered?: boolean;
  /** Mark the newest cell as the one being tried. */
  trying?: boolean;
}

/** An island whose first cell is its seed cell. */
export function Island({ cells, colour = 0, numbered, trying }: IslandProps): JSX.Element {
  const seed = cells.slice(0, 1);
  const newest = trying && cells.length > 1 ? cells.slice(-1) : [];
  return (
    <g>
      <Land cells={cells.slice(1)} colour={colour} />
      <Marks seed={seed} newest={newest} numbered={numbered ? cells : null} />
    </g>
  );
}

/** An island that is a path. It is drawn as one line, since cells that touch may be far apart on it. */
export function Sandbar({ cells, numbered, trying }: IslandProps): JSX.Element {
  const seed = cells.slice(0, 1);
  const tip = trying && cells.length > 1 ? cells.slice(-1) : [];
  const line =
    cells.length > 0
      ? `M${cells.map(({ row, col }) => `${col + 0.5} ${row + 0.5}`).join(' ')}`
      : '';
  return (
    <g>
      <path class="sandbar-edge" d={line} />
      <path class="sandbar" d={line} />
      <Marks seed={seed} newest={tip} numbered={numbered ? cells : null} />
    </g>
  );
}

function Marks(props: {
  seed: Cell[];
  newest: Cell[];
  numbered: readonly Cell[] | null;
}): JSX.Element {
  const { seed, newest, numbered } = props;
  return (
    <>
      <Shapes cells={seed} shape="tile" class="seed" />
      <Shapes cells={newest} shape="tile" class="trying" />
      <Shapes cells={newest} shape="outline" class="trying-edge" />
      {numbered ? (
        <Labels labels={numbered.map((cell, index) => [cell, index + 1])} />
      ) : (
        <Shapes cells={seed} shape="dot" class="seed-dot" />
      )}
    </>
  );
}

export function Hints({ cells }: Layer): JSX.Element {
  return <Shapes cells={cells} shape="outline" class="hint" />;
}

export function Pits({ cells }: Layer): JSX.Element {
  return (
    <g>
      <Shapes cells={cells} shape="tile" class="pit" />
      <Shapes cells={cells} shape="ring" class="pit-ring" />
    </g>
  );
}

/** Cells that were refused or taken back. With `flash`, they fade away by themselves. */
export function Refused(props: Layer & { opacity?: number; flash?: boolean }): JSX.Element {
  return (
    <g class={props.flash ? 'flash' : undefined} opacity={props.opacity}>
      <Shapes cells={props.cells} shape="tile" class="refused" />
      <Shapes cells={props.cells} shape="cross" class="refused-mark" />
    </g>
  );
}

export type Label = readonly [cell: Cell, text: string | number];

interface LabelsProps {
  labels: readonly Label[];
  on?: 'land' | 'sea';
  size?: number;
}

export function Labels({ labels, on = 'land', size = 0.38 }: LabelsProps): JSX.Element {
  return (
    <g class={`labels on-${on}`} font-size={size}>
      {labels.map(([{ row, col }, text]) => (
        <text x={col + 0.5} y={row + 0.5}>
          {text}
        </text>
      ))}
    </g>
  );
}

/** Water that no new island may use. */
export function Halo({ cells }: Layer): JSX.Element {
  return (
    <g>
      <Shapes cells={cells} shape="tile" class="halo-wash" />
      <Shapes cells={cells} shape="hatch" class="halo" />
    </g>
  );
}

/** A frame round the cell that the code is looking at. */
export function Spotlight({ cell }: { cell: Cell }): JSX.Element {
  return (
    <rect
      class="spotlight"
      x={cell.col + 0.04}
      y={cell.row + 0.04}
      width={0.92}
      height={0.92}
      rx={0.16}
    />
  );
}

/** Islands take the colours in turn. Drawn by colour, thousands of them are still eight shapes. */
export function byColour<Part>(islands: readonly (readonly Part[])[]): Part[][] {
  return Array.from({ length: Math.min(islands.length, ISLAND_COLOURS) }, (_, colour) =>
    islands.filter((_, index) => index % ISLAND_COLOURS === colour).flat(),
  );
}

export function Islets({ islands }: { islands: readonly (readonly Cell[])[] }): JSX.Element {
  return (
    <g>
      {byColour(islands).map((cells, colour) => (
        <Land colour={colour} cells={cells} />
      ))}
    </g>
  );
}
