import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell } from '../../src/engine/grid/cell.ts';
import { Refused } from './layers.tsx';

export interface Refusal {
  refuse: (cell: Cell, why: string) => void;
  /** Why the last click was refused. */
  told: string | null;
  /** The red flash, for the board. */
  flash: JSX.Element | null;
}

/** A refused click, which is forgotten as soon as `drawing` changes. */
export function useRefusal(drawing: unknown): Refusal {
  const [last, setLast] = useState<{ drawing: unknown; cell: Cell; why: string; serial: number }>();
  const current = last?.drawing === drawing ? last : undefined;
  return {
    // The serial makes a second refusal of one cell flash again.
    refuse: (cell, why) => setLast({ drawing, cell, why, serial: (last?.serial ?? 0) + 1 }),
    told: current?.why ?? null,
    flash: current ? <Refused key={current.serial} cells={[current.cell]} flash /> : null,
  };
}
