import type { Matrix } from '../regions/matrix.ts';
import type { Recorded } from '../trace/events.ts';
import type { Tracer } from '../trace/tracer.ts';

/** `down` and `across` are each 1 or −1, so an enemy always moves along a diagonal. */
export interface Enemy {
  readonly row: number;
  readonly col: number;
  readonly down: number;
  readonly across: number;
}

export function isBlocked(enemy: Enemy, territory: Matrix): boolean {
  const { row, col, down, across } = enemy;
  const target = territory[row + down]![col + across]!;
  const bothSides = territory[row + down]![col]! && territory[row]![col + across]!;
  return target || bothSides;
}

export type EnemyEvent =
  Recorded<'line', 'look' | 'rest'> | Recorded<'note', 'turn' | 'move', Enemy>;

export function moveEnemy(enemy: Enemy, territory: Matrix, trace?: Tracer<EnemyEvent>): Enemy {
  let { row, col, down, across } = enemy;
  trace?.line('look');
  if (isBlocked(enemy, territory)) {
    const vertical = territory[row + down]![col]!;
    const sideways = territory[row]![col + across]!;
    if (vertical || !sideways) down = -down;
    if (sideways || !vertical) across = -across;
    trace?.note('turn', { row, col, down, across });
  }
  if (!isBlocked({ row, col, down, across }, territory)) {
    row += down;
    col += across;
    trace?.note('move', { row, col, down, across });
  }
  trace?.line('rest');
  return { row, col, down, across };
}
