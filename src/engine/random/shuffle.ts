import type { Tracer } from '../trace/tracer.ts';
import type { Random } from './random.ts';

/** Fisher–Yates: every order is equally likely. */
export function shuffle(list: unknown[], random: Random, trace?: Tracer): void {
  trace?.call('shuffle', { list });
  for (let last = list.length - 1; last > 0; last--) {
    const pick = random.nextInt(last + 1);
    trace?.note('pick', { list, last, pick });
    [list[last], list[pick]] = [list[pick], list[last]];
    trace?.note('swap', { list, last, pick });
  }
  trace?.return('shuffled');
}
