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

const NO_PARENT = -1;

/** A call that pauses is one node, however often it wakes. A call that a cache answered is a leaf. */
export class CallTree implements CallHierarchy {
  /** How many calls are helpers, which fold away. */
  readonly helpers: number = 0;
  readonly total: number = 0;
  private readonly replay: Replay;
  /** By id, the nearest call above that is shown. */
  private readonly parents: Int32Array;
  /** By id, how many calls are shown in its subtree, or 0 if it is not shown itself. */
  private readonly sizes: Int32Array;
  private readonly childIds = new Map<number, number[]>();
  private readonly knownChildren = new Map<number, Call[]>();

  /** A helper is a callback, or a call to a function that never recurses and that leads to none that does. */
  constructor(replay: Replay, withHelpers: boolean) {
    const { trace, patterns, remembered } = replay;
    this.replay = replay;
    const count = trace.callCount + remembered.length;
    const parents = (this.parents = new Int32Array(count).fill(NO_PARENT));
    const sizes = (this.sizes = new Int32Array(count));
    const leadsOn = new Uint8Array(count).fill(Number(patterns.recursive.size === 0));
    // A call's id is greater than its parent's, so this pass goes from the leaves up.
    for (let id = count - 1; id >= 0; id--) {
      const call = this.callWith(id);
      if (replay.firstStretchOf(call) !== call) continue;
      const recurses = patterns.recursive.has(replay.functionIndexOf(call));
      if (call.parent !== null) {
        const parent = (parents[id] = replay.stretchesOf(trace.call(call.parent))[0]!);
        if (recurses || leadsOn[id]) leadsOn[parent] = 1;
      }
      const isHelper = !recurses && (!leadsOn[id] || replay.functionOf(call).name === null);
      this.helpers += Number(isHelper);
      this.total += sizes[id] = Number(withHelpers || !isHelper);
    }
    // What a hidden call leads to hangs from the nearest call above it that is shown.
    for (let id = 0; id < count; id++) {
      if (sizes[parents[id]!] === 0) parents[id] = parents[parents[id]!]!;
      const parent = parents[id]!;
      if (sizes[id] === 0) continue;
      if (!this.childIds.has(parent)) this.childIds.set(parent, []);
      this.childIds.get(parent)!.push(id);
    }
    for (let id = count - 1; id >= 0; id--)
      if (parents[id] !== NO_PARENT) sizes[parents[id]!]! += sizes[id]!;
  }

  private callWith(id: number): Call {
    const { trace, remembered } = this.replay;
    return id < trace.callCount ? trace.call(id) : remembered[id - trace.callCount]!;
  }

  /** A call that pauses ends with its last stretch. */
  private nodeWith(id: number): Call {
    const call = this.callWith(id);
    const last = this.replay.stretchesOf(call).at(-1)!;
    return last === id ? call : { ...call, end: this.callWith(last).end };
  }

  get outermost(): Call[] {
    return this.childrenOf(null);
  }

  shows = ({ id }: Call): boolean => this.sizes[id]! > 0;

  sizeOf = ({ id }: Call): number => this.sizes[id]!;

  childrenOf(call: Call | null): Call[] {
    const key = call?.id ?? NO_PARENT;
    if (!this.knownChildren.has(key)) {
      const children = (this.childIds.get(key) ?? []).map((id) => this.nodeWith(id));
      this.knownChildren.set(
        key,
        children.sort((a, b) => a.start - b.start),
      );
    }
    return this.knownChildren.get(key)!;
  }

  /** The calls that are shown on the way to the running one. Between calls, the outermost that is nearest. */
  pathAt(step: number): Call[] {
    const { call } = this.replay.trace.event(step);
    const path: Call[] = [];
    let id = call === null ? NO_PARENT : this.replay.stretchesOf(this.callWith(call))[0]!;
    for (; id !== NO_PARENT; id = this.parents[id]!)
      if (this.sizes[id]! > 0) path.push(this.nodeWith(id));
    return path.length > 0 ? path.reverse() : pathBetweenCalls(this.outermost, step);
  }
}
