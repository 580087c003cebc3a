import type { Recorded } from '../trace/events.ts';
import type { Tracer } from '../trace/tracer.ts';

/** All that a shuffle needs of a generator. */
type Random = { nextInt: (bound: number) => number };

export type ShuffleEvent =
  | Recorded<'call', 'shuffle', { list: unknown[] }>
  | Recorded<'note', 'pick' | 'swap', { list: unknown[]; last: number; pick: number }>
  | Recorded<'return', 'shuffled'>;

/** Fisher–Yates: every order is equally likely. */
export function shuffle(list: unknown[], random: Random, trace?: Tracer<ShuffleEvent>): void {
  trace?.call('shuffle', { list });
  for (let last = list.length - 1; last > 0; last--) {
    const pick = random.nextInt(last + 1);
    trace?.note('pick', { list, last, pick });
    [list[last], list[pick]] = [list[pick], list[last]];
    trace?.note('swap', { list, last, pick });
  }
  trace?.return('shuffled');
}
