// A browser gives a Worker enough stack for about 1,000 of QuickJS's calls, and for under 300 if a
// callback stands between each two. So a function is a generator that yields to make a call, and
// this loop runs the callee. Depth then costs only memory, and its limit is the same on every device.

export type Body = Generator<unknown, unknown>;

export interface Pilot {
  /** The body to run for a caller that has yielded this, with so many waiting already. It may throw. */
  calleeOf: (yielded: unknown, waiting: number) => Body;
  threw?: () => void;
}

export function drive(first: Body, pilot: Pilot): unknown {
  const waiting: Body[] = [];
  let body = first;
  let value = undefined as unknown;
  let failed = false;
  for (;;) {
    try {
      const step: IteratorResult<unknown, unknown> = failed ? body.throw(value) : body.next(value);
      value = step.value;
      failed = false;
      if (!step.done) {
        const callee = pilot.calleeOf(value, waiting.length);
        waiting[waiting.length] = body;
        body = callee;
        continue;
      }
    } catch (error) {
      pilot.threw?.();
      value = error;
      failed = true;
    }
    if (waiting.length === 0) break;
    body = waiting[waiting.length - 1]!;
    waiting.length--;
  }
  if (failed) throw value;
  return value;
}
