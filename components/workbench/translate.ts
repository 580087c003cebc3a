// Carries what an author said of one language's code over to another's. This runs at build time only.
import { definitionOf, type Language } from '#languages/registry.ts';
import type { Replay } from '#recording/replay.ts';

/** The call with its names spelt as they are in `code`. */
export function callIn(language: Language, call: string, code: string): string {
  const names = new Set(code.match(/\w+/g));
  const { inCall } = definitionOf(language).spelling;
  return call.replace(/(["'])(?:\\.|(?!\1).)*\1|\w+/g, (word) => inCall?.(word, names) ?? word);
}

/** The steps at which the run's last outermost call, or one within it, begins or ends. */
function turnsOf({ trace, outermost, lastStep }: Replay): number[] {
  const from = outermost.at(-1)?.start ?? 0;
  const steps = Array.from({ length: lastStep + 1 - from }, (_, index) => from + index);
  return steps.filter((step) => /call|return/.test(trace.event(step).kind));
}

/** Two versions make the same calls, though not always in as many lines. */
export function matchingStep(from: Replay, step: number, to: Replay): number {
  const ours = turnsOf(from);
  const theirs = turnsOf(to);
  const turn = ours.findLastIndex((at) => at <= step);
  const next = theirs[turn + 1] ?? to.lastStep + 1;
  return Math.min((theirs[turn] ?? 0) + step - (ours[turn] ?? 0), next - 1);
}
