import type { Call } from '#engine/trace/trace.ts';
import type { Site } from '#recording/recording.ts';
import type { Blame } from './blame.ts';
import type { Event, Evidence } from './evidence.ts';

/** The call that went wrong, laid out for the facts to look through. */
export interface Scene {
  evidence: Evidence;
  blame: Blame;
  call: Call;
  /** What it did itself, and what it did with the reader's other functions too. */
  own: Event[];
  all: Event[];
  /** The sites that it reached, in order, and the one at which it returned. */
  path: Site[];
  exit: Site;
  /** How deep the solution goes on the same problem, or 0 if that is not known. */
  depth: number;
}

/** Gives a sentence only if the recording proves it, and the step that shows it. */
export type Fact = (scene: Scene) => { text: string; step?: number } | null;

export function sceneOf(evidence: Evidence, blame: Blame, depth: number): Scene {
  const { call } = blame;
  const own = evidence.ownEvents(call);
  const all = evidence.ownEvents(call, true);
  const path = all.flatMap((event) => (evidence.isPosition(event) ? evidence.site(event) : []));
  const exit = evidence.site(evidence.replay.opsOf(call.end, 1)[0]!);
  return { evidence, blame, call, own, all, path, exit, depth };
}
