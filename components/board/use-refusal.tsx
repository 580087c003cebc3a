import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell } from '#engine/grid/cell.ts';
import { Refused } from './layers.tsx';

export interface Refusal {
  refuse: (cell: Cell, why: string) => void;
  /** Why the last click was refused. */
  message: string | null;
  /** The red flash, for the board. */
  flash: JSX.Element | null;
}

/** A refused click, which is forgotten as soon as `drawing` changes. */
export function useRefusal(drawing: unknown): Refusal {
  const [last, setLast] = useState<{ drawing: unknown; cell: Cell; why: string; serial: number }>();
  const current = last?.drawing === drawing ? last : undefined;
  return {
    // A new serial number is a new key, so a second refusal of the same cell flashes again.
    refuse: (cell, why) => setLast({ drawing, cell, why, serial: (last?.serial ?? 0) + 1 }),
    message: current?.why ?? null,
    flash: current ? <Refused key={current.serial} cells={[current.cell]} flash /> : null,
  };
}
