import type { Cell } from '../grid/cell.ts';
import type { Recorded } from '../trace/events.ts';
import type { Tracer } from '../trace/tracer.ts';
import type { Point, Ring } from './geometry.ts';
import { LandMask } from './land-mask.ts';

// Headings go clockwise, so adding 1 turns right and adding 3 turns left.
export const HEADINGS = ['east', 'south', 'west', 'north'] as const;
const EAST = 0;
const WEST = 2;
export const DX = [1, 0, -1, 0];
export const DY = [0, 1, 0, -1];

// From a corner, the cell that lies ahead and to the right on each heading.
const RIGHT_ROW = [0, 0, -1, -1];
const RIGHT_COL = [0, -1, -1, 0];

export function cellAheadRight([x, y]: Point, heading: number): Cell {
  return { row: y + RIGHT_ROW[heading]!, col: x + RIGHT_COL[heading]! };
}

interface Walker {
  x: number;
  y: number;
  heading: number;
}

export type OutlineEvent =
  | Recorded<'call', 'walkRing', Walker>
  | Recorded<'note', 'forward' | 'left' | 'right', Walker>
  | Recorded<'return', 'closed'>;

/**
 * One island's shore, and then its lakes in scan order, with a point for each edge of a cell. The
 * land is always on the right, so the shore's area is positive and a lake's negative.
 */
export function traceOutline(cells: readonly Cell[], trace?: Tracer<OutlineEvent>): Ring[] {
  const mask = new LandMask(cells);
  // Marks a cell of water when the edge above it has been walked.
  const walked = new Uint8Array(mask.rows * mask.cols);

  function landAheadRight(x: number, y: number, heading: number): boolean {
    return mask.has(y + RIGHT_ROW[heading]!, x + RIGHT_COL[heading]!);
  }

  function landAheadLeft(x: number, y: number, heading: number): boolean {
    return landAheadRight(x, y, (heading + 3) % 4);
  }

  function walkRing(start: Point, heading: number): Ring {
    trace?.call('walkRing', { x: start[0], y: start[1], heading });
    const ring: Ring = [];
    let [x, y] = start;
    do {
      ring.push([x, y]);
      x += DX[heading]!;
      y += DY[heading]!;
      trace?.note('forward', { x, y, heading });
      if (landAheadLeft(x, y, heading)) {
        heading = (heading + 3) % 4; // turn left
        trace?.note('left', { x, y, heading });
      } else if (!landAheadRight(x, y, heading)) {
        heading = (heading + 1) % 4; // turn right
        trace?.note('right', { x, y, heading });
      }
    } while (x !== start[0] || y !== start[1]);
    trace?.return('closed');
    return ring;
  }

  const rings: Ring[] = [];
  function addRing(start: Point, heading: number): void {
    const ring = walkRing(start, heading);
    ring.forEach(([x, y], index) => {
      if (ring[(index + 1) % ring.length]![0] < x) walked[mask.indexOf(y, x - 1)] = 1;
    });
    rings.push(ring);
  }

  // The first land in scan order has the sea above it. A lake's first cell has land above it.
  for (let row = mask.top + 1; row < mask.top + mask.rows - 1; row++) {
    for (let col = mask.left + 1; col < mask.left + mask.cols - 1; col++) {
      if (mask.has(row, col)) {
        if (rings.length === 0) addRing([col, row], EAST);
      } else if (mask.has(row - 1, col) && !walked[mask.indexOf(row, col)]) {
        addRing([col + 1, row], WEST);
      }
    }
  }
  return rings;
}

/** The corners at which land meets land only diagonally. Two rings pass through each. */
export function pinchesOf(rings: Ring[]): Point[] {
  const seen = new Set<string>();
  return rings.flat().filter((point) => seen.has(String(point)) || !seen.add(String(point)));
}
