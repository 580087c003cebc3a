import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell } from '#engine/grid/cell.ts';
import type { Ocean } from '#engine/grid/ocean.ts';
import { toCell, toPair, type Pair, type Size } from '#state/fields.ts';
import { Refused } from '#components/board/layers.tsx';
import { count, named } from '#components/controls/words.ts';
import { explainRefusal, oceanWith, refusal } from './hand-island.ts';

export interface Move {
  cell: Cell;
  kind: 'added' | 'refused' | 'undone';
  message: string;
  /** Counts the moves, so that a second refusal of one cell flashes again. */
  serial: number;
}

export interface Hand {
  island: Cell[];
  ocean: Ocean;
  move: Move | null;
  pick: (cell: Cell) => void;
  undo: () => void;
  /** The red flash on a refused cell, for the board. */
  flash: JSX.Element | null;
}

/** A refusal is forgotten as soon as anything in `state` changes. */
export function useHand(
  size: Size,
  state: { island: Pair[] },
  update: (change: { island: Pair[] }) => void,
): Hand {
  const pairs = state.island;
  const island = pairs.map(toCell);
  const ocean = oceanWith(size, island);
  const [last, setLast] = useState<(Move & { state: object }) | null>(null);
  const move = last?.kind === 'refused' && last.state !== state ? null : last;
  const made = (cell: Cell, kind: Move['kind'], message: string): void =>
    setLast({ cell, kind, message, state, serial: (last?.serial ?? 0) + 1 });

  function pick(cell: Cell): void {
    const isSeed = island.length === 0;
    const broken = refusal(ocean, isSeed, cell);
    if (broken !== null) {
      made(cell, 'refused', explainRefusal(cell, broken));
      return;
    }
    update({ island: [...pairs, toPair(cell)] });
    const grown = `${named(cell)} passes all three rules. The island has ${count(island.length + 1, 'cell')}.`;
    made(cell, 'added', isSeed ? `${named(cell)} is the seed cell.` : grown);
  }

  function undo(): void {
    const cell = island.at(-1)!;
    update({ island: pairs.slice(0, -1) });
    made(cell, 'undone', `${named(cell)} was the newest cell, and is water again.`);
  }

  const flash =
    move?.kind === 'refused' ? <Refused key={move.serial} cells={[move.cell]} flash /> : null;
  return { island, ocean, move, pick, undo, flash };
}
