// What the drawings of every shape are made from. Lengths are in pixels at the usual size of type.
import type { ComponentChildren, JSX } from 'preact';
import type { Point } from '#engine/coast/geometry.ts';
import { widthOf as widthAt } from '../text-width.ts';
import type { Highlights } from './highlights.ts';
import type { Item, Source } from './scene/scene.ts';

/** All text has this size. A picture that is too large scrolls, and never shrinks. */
export const FONT = 12;
export const LINE = 14;
export const CELL = 26;

export const widthOf = (text: string): number => Math.ceil(widthAt(text, FONT));

export interface Drawing {
  width: number;
  height: number;
  picture: ComponentChildren;
  /** What to keep in view, if the whole does not fit. */
  focus?: Point | undefined;
  /** What the marks that it chose stand for. */
  notes?: string[];
}

export interface Subject extends Source {
  /** The width that there is. */
  room: number;
}

export const itemWidth = ({ text, colour }: Item): number =>
  Math.max(CELL, widthOf(text) + (colour === undefined ? 10 : 22));

const COLOURS = 6;
export const tagClass = (colour: number): string => `tag-${colour % COLOURS}`;

export function NameTag({ x, y, text, colour = 0 }: Item & { x: number; y: number }): JSX.Element {
  return (
    <g class={`name-tag ${tagClass(colour)}`}>
      <rect x={x} y={y} width={widthOf(text) + 12} height={17} rx={8.5} />
      <text x={x + 6 + widthOf(text) / 2} y={y + 12.5}>
        {text}
      </text>
    </g>
  );
}

/** An item about the point where a line of text would have its middle. */
export function Written({ x, y, item }: { x: number; y: number; item: Item }): JSX.Element {
  return item.colour === undefined ? (
    <text x={x} y={y + 4}>
      {item.text}
    </text>
  ) : (
    <NameTag {...item} x={x - widthOf(item.text) / 2 - 6} y={y - 8.5} />
  );
}

interface BoxProps {
  x: number;
  y: number;
  width: number;
  height?: number;
  item: Item;
  look?: string | false | undefined;
  round?: boolean;
}

export function Box({ x, y, width, height = CELL, item, look, round }: BoxProps): JSX.Element {
  return (
    <g class={`slot ${look || ''}`}>
      <rect x={x} y={y} width={width} height={height} rx={round ? height / 2 : 3} />
      <Written x={x + width / 2} y={y + height / 2} item={item} />
    </g>
  );
}

interface NoteProps {
  x: number;
  y: number;
  children: string;
  class?: string;
}

export function Note({ x, y, children, class: name = 'note' }: NoteProps): JSX.Element {
  return (
    <text class={name} x={x} y={y}>
      {children}
    </text>
  );
}

export const EMPTY: Drawing = {
  width: 40,
  height: CELL,
  picture: (
    <Note class="note start" x={2} y={16}>
      empty
    </Note>
  ),
};

export const changeLook = ({ undoing }: Highlights): string => (undoing ? 'undone' : 'changed');

/** How a cell stands out, by its key in `changed` and `sources`. */
export const lookOf = (highlights: Highlights, cell: string): string | false =>
  highlights.changed.has(cell) ? changeLook(highlights) : highlights.sources.has(cell) && 'read';

const pair = ([x, y]: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A line, or a curve with one or two control points. More points than that are corners. */
export const curve = (points: Point[]): string =>
  `M${pair(points[0]!)}${'LQC'[points.length - 2] ?? 'L'}${points.slice(1).map(pair).join(' ')}`;

/** The head of an arrow along `curve(points)`. */
export function headOf(points: Point[]): string {
  const [x, y] = points.at(-1)!;
  const angle = Math.atan2(y - points.at(-2)![1], x - points.at(-2)![0]);
  const barb = (turn: number): string =>
    pair([x - 7 * Math.cos(angle + turn), y - 7 * Math.sin(angle + turn)]);
  return `M${barb(0.45)}L${pair([x, y])}L${barb(-0.45)}`;
}

/** An arrow from each cell that was read to the one that was written. `route` gives its curve. */
export function sourceArrows(
  { sources, changed }: Highlights,
  route: (from: string, to: string) => Point[] | null,
): JSX.Element[] {
  return [...sources].flatMap((from) => {
    const points = route(from, [...changed][0]!);
    return points ? <path class="source" d={curve(points) + headOf(points)} /> : [];
  });
}
