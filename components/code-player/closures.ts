// Finds the objects that closures keep after the call that made them has ended, such as a cache.
import {
  ATOMS,
  CALL,
  GLOBALS,
  OBJECT,
  OP_SIZE,
  payloadOf,
  RESUME,
  RETURN,
  SET,
  tagOf,
  type Value,
} from '#recording/ops.ts';
import type { Replay, Variable } from '#recording/replay.ts';

/** A recording does not say when a closure is dropped, so only the newest are kept in view. */
const MOST_KEPT = 4;

interface Kept extends Pick<Variable, 'name' | 'value'> {
  /** The step at which the variable came to hold it, and that at which it was given another value. */
  from: number;
  until: number;
}

function findKept(replay: Replay): Kept[] {
  const { ops, atoms } = replay.recording;
  if (!atoms.some((atom) => atom[0] === ATOMS.captured)) return [];
  const stack = [GLOBALS];
  const open = new Set(stack);
  // These two are keyed by a variable's name and its object.
  const owners = new Map<string, { scope: number; step: number }>();
  const kept = new Map<string, Kept>();
  // This is keyed by a call's variables and a key in them.
  const latest = new Map<string, Kept | undefined>();
  let step = 0;

  function captured(slot: string, name: string, value: Value): void {
    const before = latest.get(slot);
    if (before) before.until = Math.min(before.until, step);
    const id = `${name} ${value}`;
    const owner = owners.get(id);
    if (tagOf(value) === OBJECT && !kept.has(id) && !(owner && open.has(owner.scope)))
      kept.set(id, { name, value, from: owner?.step ?? step, until: Infinity });
    if (kept.has(id)) kept.get(id)!.until = Infinity;
    latest.set(slot, kept.get(id));
  }

  for (let at = 0; at < ops.length; at += OP_SIZE) {
    const op = ops[at]!;
    const scope = ops[at + 1]!;
    const key = ops[at + 2]!;
    const value = ops[at + 3]!;
    if (op <= RESUME) step++;
    if (op === CALL) open.add(stack[stack.push(key) - 1]!);
    else if (op === RETURN) open.delete(stack.pop()!);
    if (op !== SET || replay.heap.objects[scope]!.kind !== 'variables') continue;
    if (atoms[payloadOf(key)]![0] === ATOMS.captured)
      captured(`${scope} ${key}`, replay.nameOf(key), value);
    else if (tagOf(value) === OBJECT) {
      const id = `${replay.nameOf(key)} ${value}`;
      if (!open.has(owners.get(id)?.scope ?? -1)) owners.set(id, { scope, step });
    }
  }
  return [...kept.values()];
}

const byRun = new WeakMap<Replay, Kept[]>();

export function keptByClosures(replay: Replay, step: number): Pick<Variable, 'name' | 'value'>[] {
  if (!byRun.has(replay)) byRun.set(replay, findKept(replay));
  return byRun
    .get(replay)!
    .filter(({ from, until }) => from <= step && step < until)
    .slice(-MOST_KEPT);
}
