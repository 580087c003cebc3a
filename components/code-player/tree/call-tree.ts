// The calls that the code player's tree shows.
import type { Call } from '#engine/trace/trace.ts';
import type { Replay } from '#recording/replay.ts';
import type { CallHierarchy, FoldLimits } from '#components/player/tree/fold.ts';
import { pathBetweenCalls } from '#components/player/tree/navigation.ts';

export const FOLD_LIMITS: FoldLimits = {
  wholeTree: 200,
  wholeSubtree: 100,
  children: 9,
  levels: Infinity,
  levelsAboveAnchor: 6,
};

export class CallTree implements CallHierarchy {
  /** How many calls are helpers, which fold away. */
  readonly helpers: number;
  private readonly replay: Replay;
  /** For each id, how many of the calls before it are shown. */
  private readonly shownBefore: Int32Array;
  private readonly knownChildren = new Map<number, Call[]>();

  /** A helper is a callback, or a call to a function that never recurses and that leads to none that does. */
  constructor(replay: Replay, withHelpers: boolean) {
    const { trace, patterns } = replay;
    this.replay = replay;
    const recursiveBefore = new Int32Array(trace.callCount + 1);
    const recurses = (call: Call): boolean => patterns.recursive.has(replay.functionIndexOf(call));
    for (let id = 0; id < trace.callCount; id++)
      recursiveBefore[id + 1] = recursiveBefore[id]! + Number(recurses(trace.call(id)));
    this.shownBefore = new Int32Array(trace.callCount + 1);
    let helpers = 0;
    for (let id = 0; id < trace.callCount; id++) {
      const call = trace.call(id);
      const leadsOn =
        patterns.recursive.size === 0 || recursiveBefore[id + call.size]! > recursiveBefore[id]!;
      const isHelper = !recurses(call) && (!leadsOn || replay.functionOf(call).name === null);
      helpers += Number(isHelper);
      this.shownBefore[id + 1] = this.shownBefore[id]! + Number(withHelpers || !isHelper);
    }
    this.helpers = helpers;
  }

  get total(): number {
    return this.shownBefore.at(-1)!;
  }

  get outermost(): Call[] {
    return this.childrenOf(null);
  }

  shows = ({ id }: Call): boolean => this.shownBefore[id + 1]! > this.shownBefore[id]!;

  sizeOf = ({ id, size }: Call): number => this.shownBefore[id + size]! - this.shownBefore[id]!;

  /** What a hidden call leads to hangs from the nearest call above it that is shown. */
  childrenOf(call: Call | null): Call[] {
    const key = call?.id ?? -1;
    if (!this.knownChildren.has(key)) {
      const children: Call[] = [];
      const end = call ? call.id + call.size : this.replay.trace.callCount;
      for (let id = key + 1; id < end;) {
        const next = this.replay.trace.call(id);
        if (this.shows(next)) children.push(next);
        id += this.shows(next) ? next.size : 1;
      }
      this.knownChildren.set(key, children);
    }
    return this.knownChildren.get(key)!;
  }

  /** The calls that are shown on the way to the running one. Between calls, the outermost that is nearest. */
  pathAt(step: number): Call[] {
    const path = this.replay.trace.stackAt(step).filter(this.shows);
    return path.length > 0 ? path : pathBetweenCalls(this.outermost, step);
  }
}
