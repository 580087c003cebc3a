import type { Cell } from '../grid/cell.ts';
import { LAND, WATER } from '../grid/ocean.ts';
import { countByRecursion } from '../growth/room.ts';
import type { Matrix } from '../regions/matrix.ts';
import { listWaves } from '../regions/waves.ts';
import type { EventKind } from '../trace/events.ts';
import { Tracer } from '../trace/tracer.ts';

export interface FillRace {
  /** The cells in the order that recursion marks them, with the calls on the stack at the time. */
  marks: { cell: Cell; depth: number }[];
  waves: Cell[][];
}

class DepthGauge extends Tracer {
  readonly marks: FillRace['marks'] = [];
  private calls = 0;

  protected override keep(kind: EventKind, _label: string, _value: unknown, cell?: Cell): void {
    if (kind === 'call') this.calls++;
    if (kind === 'return') this.calls--;
    if (cell) this.marks.push({ cell, depth: this.calls });
  }
}

/** Fills one region both ways. */
export function raceFills(seed: Cell, blocked: Matrix): FillRace {
  const gauge = new DepthGauge();
  const ocean = blocked.map((values) => values.map((isBlocked) => (isBlocked ? LAND : WATER)));
  countByRecursion(ocean, seed, gauge);
  return { marks: gauge.marks, waves: listWaves(seed, blocked) };
}
