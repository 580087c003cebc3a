// A browser gives a Worker enough stack for about 1,000 QuickJS calls, and for under 300 if there
// is a callback between each two. So each function is a generator that yields to make a call, and
// this loop runs the callee. Depth then costs only memory, and its limit is the same on every
// device.

export type Body = Generator<unknown, unknown>;

export interface CallResolver {
  /**
   * Returns the body to run for a value that a caller has yielded, or throws. `waiting` is the
   * number of suspended callers.
   */
  calleeOf: (yielded: unknown, waiting: number) => Body;
  threw?: () => void;
}

export function runGenerators(first: Body, resolver: CallResolver): unknown {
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
        const callee = resolver.calleeOf(value, waiting.length);
        waiting[waiting.length] = body;
        body = callee;
        continue;
      }
    } catch (error) {
      resolver.threw?.();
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
