// One node: what names it, and its other fields under that.
import type { JSX } from 'preact';
import type { Point } from '#engine/coast/geometry.ts';
import { CELL, itemWidth, widthOf, Written } from '../parts.tsx';
import type { Item, SceneNode } from '../scene/scene.ts';
import type { Size } from './arrange.ts';

const FIELD = 18;

export interface NodeLine {
  name: string;
  item: Item;
}

/** The one field of nodes that hold nothing but a flag, as those of a trie do. */
export function flagOf(nodes: SceneNode[]): string | undefined {
  const name = nodes.find(({ fields }) => fields.length > 0)?.fields[0]!.name;
  const isFlag = ({ fields }: SceneNode): boolean =>
    fields.every((field) => field.name === name && /^(true|false)$/i.test(field.item.text));
  return nodes.every(isFlag) ? name : undefined;
}

/** A long value is written over several lines, which end at its commas. */
function fold(item: Item): Item[] {
  if (item.to !== undefined) return [item];
  const lines = item.text.match(/.{1,18}$|.{8,}?,(?= )|.+/gs) ?? [''];
  return lines.map((text, nth) => ({ text: nth > 0 ? text.slice(1) : text }));
}

export function linesOf(
  { type, twin = '', fields, moreFields }: SceneNode,
  flag: string | undefined,
): NodeLine[] {
  const plain = (text: string): NodeLine => ({ name: '', item: { text } });
  if (flag) return [plain(fields.some(({ item }) => /^true$/i.test(item.text)) ? '✓' : '')];
  const lines = [
    ...(type ? [plain(type)] : []),
    ...fields.flatMap(({ name, isTitle, item }) =>
      fold(item).map((part, nth) => ({ name: isTitle || nth > 0 ? '' : `${name}:`, item: part })),
    ),
    ...(moreFields > 0 ? [plain(`… ${moreFields} more`)] : []),
  ];
  const title = lines[type ? 1 : 0];
  if (title) title.item = { ...title.item, text: title.item.text + twin };
  return lines;
}

const nameWidth = ({ name }: NodeLine): number => (name ? widthOf(name) + 4 : 0);

export const sizeOf = (lines: NodeLine[]): Size => ({
  width: Math.max(CELL, ...lines.map((line) => nameWidth(line) + itemWidth(line.item))),
  height: Math.max(CELL, lines.length * FIELD + 6),
});

interface Props {
  id: string;
  at: Point;
  size: Size;
  lines: NodeLine[];
  look: string;
  isRound: boolean;
}

export function NodeBox({
  id,
  at: [x, y],
  size: { width, height },
  lines,
  look,
  isRound,
}: Props): JSX.Element {
  return (
    <g class={`slot ${look}`} data-node={id}>
      <rect
        x={x - width / 2}
        y={y - height / 2}
        width={width}
        height={height}
        rx={isRound ? CELL / 2 : 3}
      />
      {lines.map((line, nth) => {
        const level = y + (nth - (lines.length - 1) / 2) * FIELD;
        const middle = x + nameWidth(line) / 2;
        return (
          <>
            {line.name && (
              <text class="note end" x={middle - itemWidth(line.item) / 2 + 3} y={level + 4}>
                {line.name}
              </text>
            )}
            <Written x={middle} y={level} item={line.item} />
          </>
        );
      })}
    </g>
  );
}
