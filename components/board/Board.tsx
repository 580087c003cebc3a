import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatCell, sameCell, type Cell } from '#engine/grid/cell.ts';
import type { Size } from '#state/fields.ts';
import { Memo } from '#components/controls/Memo.tsx';
import { Axes, axisRoom } from './Axes.tsx';
import { Sea } from './Sea.tsx';
import { useStroke, type Brush } from './use-stroke.ts';
import './board.css';

/** How a board responds to input. With neither handler, the board is only a picture. */
export interface BoardInput {
  /** A click, a tap, or Enter or Space. */
  onPick?: ((cell: Cell) => void) | undefined;
  /** The pointer or the arrow keys have reached another cell. */
  onCursor?: ((cell: Cell) => void) | undefined;
  /** The parent component controls the cursor's position, and the cursor is always visible. */
  cursor?: Cell | null | undefined;
  /** Makes clicks and drags paint. It takes the place of `onPick`. */
  brush?: Brush | undefined;
}

interface Props extends Size, BoardInput {
  label: string;
  /** What a screen reader says about a cell, after its row and column. */
  describe?: (cell: Cell) => string;
  /** Where the arrow-key cursor starts. */
  home?: Cell | undefined;
  /** Rings of cells outside the ocean that the cursor may visit. */
  margin?: number;
  /** The margin of sea round the grid, in cells, for coasts that extend past the grid's edge. */
  rim?: number;
  axes?: boolean;
  /** Where cells are smaller than a finger, a tap near one of these counts as a tap on it. */
  snapTo?: readonly Cell[];
  children?: ComponentChildren;
}

const FINGER_PX = 14;

/**
 * The furthest that a tap snaps, in cells from a cell's centre. A tap in the centre of the next
 * cell never snaps.
 */
const MAX_SNAP_DISTANCE = 0.75;

const MOVES: Record<string, [rows: number, cols: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * An SVG grid for layers to draw on, one unit to a cell. It is one tab stop, with an arrow-key
 * cursor.
 */
export function Board(props: Props): JSX.Element {
  const { rows, cols, label, describe, brush, onCursor, margin = 0, rim = 0, axes = true } = props;
  const onPick = brush ? (cell: Cell) => brush.paint([cell], !brush.isPainted(cell)) : props.onPick;
  const svg = useRef<SVGSVGElement>(null);
  const [ownCursor, setOwnCursor] = useState<Cell | null>(null);
  const [announcesCursor, setAnnouncesCursor] = useState(false);
  const interactive = Boolean(onPick ?? onCursor);

  const clamp = ({ row, col }: Cell): Cell => ({
    row: Math.max(-margin, Math.min(rows - 1 + margin, row)) || 0,
    col: Math.max(-margin, Math.min(cols - 1 + margin, col)) || 0,
  });
  const cursor = clamp(
    props.cursor ?? ownCursor ?? props.home ?? { row: rows >> 1, col: cols >> 1 },
  );

  function moveTo(cell: Cell): void {
    if (ownCursor && sameCell(cell, cursor)) return;
    setOwnCursor(cell);
    onCursor?.(cell);
  }

  function cellUnder({ clientX, clientY, pointerType }: PointerEvent): Cell | null {
    const toBoard = svg.current!.getScreenCTM()!.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    const away = ({ row, col }: Cell): number => Math.hypot(col + 0.5 - x, row + 0.5 - y);
    const reach = pointerType === 'touch' ? Math.min(FINGER_PX * toBoard.a, MAX_SNAP_DISTANCE) : 0;
    const under = { row: Math.floor(y), col: Math.floor(x) };
    // A cell at an island's corner lies between two candidates, so a tap on it snaps to neither.
    const [near, another] = (props.snapTo ?? []).filter(
      ({ row, col }) => Math.abs(row - under.row) + Math.abs(col - under.col) <= 1,
    );
    const cell = near && !another && away(near) < reach ? near : under;
    return sameCell(cell, clamp(cell)) ? cell : null;
  }

  const stroke = useStroke(brush, cellUnder, svg);

  function onPointer(event: MouseEvent): void {
    const cell = cellUnder(event as PointerEvent);
    if (!cell) return;
    setAnnouncesCursor(false);
    moveTo(cell);
    if (event.type === 'click' && !brush) onPick?.(cell);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const move = MOVES[event.key];
    if (move) moveTo(clamp({ row: cursor.row + move[0], col: cursor.col + move[1] }));
    else if (event.key === 'Enter' || event.key === ' ') onPick?.(cursor);
    else return;
    setAnnouncesCursor(true);
    event.preventDefault();
    event.stopPropagation();
  }

  const room = margin + rim + (axes ? axisRoom(props) : 0);
  const width = cols + room + margin + rim;
  const height = rows + room + margin + rim;
  const handlers = {
    onKeyDown,
    onClick: onPointer,
    ...stroke,
    onPointerMove(event: PointerEvent) {
      stroke.onPointerMove(event);
      // A finger that moves is scrolling or painting, and should not drag the cursor along.
      if (event.pointerType !== 'touch') onPointer(event);
    },
  };
  const keys = `Arrow keys move the cursor${onPick ? ', and Enter picks a cell' : ''}.`;

  return (
    <div
      class={`board${props.cursor ? ' cursor-held' : ''}${brush ? ' painting' : ''}`}
      style={{ '--across': width, '--down': height }}
      role={interactive ? 'application' : 'img'}
      aria-label={interactive ? `${label}. ${keys}` : label}
      tabIndex={interactive ? 0 : undefined}
      {...(interactive && handlers)}
    >
      <svg ref={svg} viewBox={`${-room} ${-room} ${width} ${height}`} aria-hidden="true">
        <Memo until={[rows, cols, margin, rim]}>
          {() => <Sea {...{ rows, cols, margin, rim }} />}
        </Memo>
        {props.children}
        {axes && (
          <Memo until={[rows, cols, margin, rim, props.cursor]}>
            {() => <Axes {...{ rows, cols, margin, rim }} marked={props.cursor} />}
          </Memo>
        )}
        {interactive && (
          <rect class="cursor" x={cursor.col} y={cursor.row} width={1} height={1} rx={0.16} />
        )}
      </svg>
      {interactive && (
        <span class="visually-hidden" aria-live="polite">
          {announcesCursor && `${formatCell(cursor)} ${describe?.(cursor) ?? ''}`}
        </span>
      )}
    </div>
  );
}
