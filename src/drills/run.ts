// Runs a drill's JavaScript, exactly as it is shown. The tests hold Python and Java to the same run.
import type { Argument, Program } from './family.ts';

export type Result = number | string | boolean | undefined;

export interface RunCall {
  /** Its place in the order in which calls begin, from 0. A recording gives it the same one. */
  id: number;
  name: string;
  args: Argument[];
  result: Result;
  parent: RunCall | null;
  children: RunCall[];
}

export interface Printed {
  text: string;
  by: RunCall;
  /** The last call that `by` had made, if any. */
  after: RunCall | undefined;
}

export interface Run {
  calls: RunCall[];
  printed: Printed[];
  /** The items of its array at the end. `changedAt` orders their last changes, and is 0 for none. */
  items: { value: number; changedBy: RunCall | null; changedAt: number }[];
}

type Callable = (...args: Argument[]) => Result;

/**
 * The code is the book's own, and a link adds nothing to it but a seed. So it needs no sandbox, and a
 * verdict or an answer key waits for no download. Never pass it a reader's code.
 */
export function runProgram({ code, args: given }: Program): Run {
  const args = structuredClone(given);
  const readItems = (): number[] => (Array.isArray(args[0]) ? args[0].flat() : []);
  const run: Run = {
    calls: [],
    printed: [],
    items: readItems().map((value) => ({ value, changedBy: null, changedAt: 0 })),
  };
  let running: RunCall | null = null;
  let changes = 0;

  function switchTo(call: RunCall | null): void {
    for (const [index, value] of readItems().entries())
      if (value !== run.items[index]!.value)
        run.items[index] = { value, changedBy: running, changedAt: ++changes };
    running = call;
  }

  function watch(name: string, body: Callable): Callable {
    return (...args) => {
      const call: RunCall = {
        id: run.calls.length,
        name,
        args,
        result: undefined,
        parent: running,
        children: [],
      };
      run.calls.push(call);
      running?.children.push(call);
      switchTo(call);
      call.result = body(...args);
      switchTo(call.parent);
      return call.result;
    };
  }

  function log(value: Result): void {
    run.printed.push({ text: String(value), by: running!, after: running!.children.at(-1) });
  }

  const watching = code
    .match(/^function \w+/gm)!
    .map((head) => head.replace(/function (\w+)/, '$1 = watch("$1", $1);'));
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- see above
  const load = new Function('console', 'watch', `${code}\n${watching.join('')} return mystery;`);
  (load as (...hooks: unknown[]) => Callable)({ log }, watch)(...args);
  return run;
}
