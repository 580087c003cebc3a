// What the drawings of every shape are made from. Lengths are in pixels at the usual size of type.
import type { ComponentChildren, JSX } from 'preact';
import type { Contents } from '#recording/contents.ts';
import { OBJECT, tagOf, type Value } from '#recording/ops.ts';
import { number } from '#components/controls/words.ts';
import type { Snapshot } from '../values.ts';
import type { Block, DataLayout } from './blocks.ts';
import type { Highlights } from './highlights.ts';

export const FONT = 12;
export const SMALL = 10;
export const CELL = 26;

/** The type is monospaced. */
export const widthOf = (text: string, size = FONT): number => Math.ceil(text.length * size * 0.61);

export interface Drawing {
  width: number;
  height: number;
  picture: ComponentChildren;
}

export interface Subject {
  block: Block;
  data: Snapshot;
  layout: DataLayout;
  highlights: Highlights;
  /** The width that there is. */
  room: number;
}

/** What a slot shows: its value, or the name of the object that it leads to. */
export interface Item {
  text: string;
  colour?: number;
}

export function itemOf({ data, layout, block }: Subject, value: Value, slot?: number): Item {
  const place = tagOf(value) === OBJECT ? layout.places.get(value) : undefined;
  const isHere = place?.block === block && place.slot === slot && slot !== undefined;
  return place && !isHere
    ? { text: place.name, colour: place.block.colour }
    : { text: data.text(value, 22) };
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

interface BoxProps {
  x: number;
  y: number;
  width: number;
  item: Item;
  look?: string | false | undefined;
  round?: boolean;
}

export function Box({ x, y, width, item, look, round }: BoxProps): JSX.Element {
  return (
    <g class={`slot ${look || ''}`}>
      <rect x={x} y={y} width={width} height={CELL} rx={round ? CELL / 2 : 3} />
      {item.colour === undefined ? (
        <text x={x + width / 2} y={y + 17}>
          {item.text}
        </text>
      ) : (
        <NameTag {...item} x={x + (width - widthOf(item.text) - 12) / 2} y={y + 4.5} />
      )}
    </g>
  );
}

export function Note({
  x,
  y,
  children,
  class: name = 'note',
}: {
  x: number;
  y: number;
  children: string;
  class?: string;
}): JSX.Element {
  return (
    <text class={name} x={x} y={y} font-size={SMALL}>
      {children}
    </text>
  );
}

export const changeLook = ({ undoing }: Highlights): string => (undoing ? 'undone' : 'changed');

/** The stretch of `length` things to show, round the one that matters most. */
export function windowOf(length: number, most: number, focus = 0): [from: number, to: number] {
  const from = Math.max(
    0,
    Math.min(Math.floor(focus / (most / 2)) * (most / 2) - most / 4, length - most),
  );
  return [from, Math.min(length, from + most)];
}

/** What to say of the items that are not drawn. */
export function restOf(shown: number, { values, size }: Contents): string {
  if (size === -1) return `${number(shown)} shown, of many`;
  return shown < (size || values.length)
    ? `${number(shown)} shown, of ${number(size || values.length)}`
    : '';
}
