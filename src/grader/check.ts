// Judges a learner's code by what it does, and finds the advice for it in the same way.
import { canonical, JUDGES } from './judges.ts';
import { LIMIT_WORDS } from './limits.ts';
import type { Case, Ending, Task, Verdict } from './protocol.ts';

/** Runs some code, untraced, on the case with this index. */
export type RunCase = (code: string, index: number) => Promise<Ending>;

export function faultOf(
  task: Pick<Task, 'judge' | 'mayChange'>,
  wanted: Case,
  ending: Ending,
): string | null {
  if (ending.kind === 'limit') return `It was stopped at ${LIMIT_WORDS[ending.limit]}.`;
  if (ending.kind === 'error')
    return `It stopped with an error${ending.line ? ` on line ${ending.line}` : ''}.`;
  const fault = JUDGES[task.judge](ending, wanted);
  if (fault !== null || task.mayChange) return fault;
  return canonical(ending.after) === canonical(wanted.inputs)
    ? null
    : 'The answer is right, but it changed its arguments on the way.';
}

/** How code behaves on one case, in as much detail as one mistake has in common with its twins. */
function symptomOf(task: Task, wanted: Case, ending: Ending): string {
  if (faultOf(task, wanted, ending) === null) return 'passes';
  if (ending.kind !== 'returned')
    return ending.kind === 'limit' ? ending.limit : ending.message.split(':')[0]!;
  if (/^(undefined|NaN)$/.test(ending.shown)) return 'nothing';
  return Array.isArray(ending.value) ? ending.value.map(canonical).sort().join() : ending.shown;
}

/** Advice that fits any exercise. */
export function generalAdvice(ending: Ending): string | null {
  if (ending.clue) return ending.clue;
  if (ending.kind === 'limit') {
    return {
      depth:
        'Some call never reaches a base case. Is there one, and does every call move towards it?',
      time: 'Look for a loop whose condition never turns false.',
      memory:
        'Something grows without end. Look for a loop that keeps adding to an array or a string.',
      output: 'A `console.log` is inside something that repeats without end, or just too often.',
    }[ending.limit];
  }
  if (ending.kind === 'error') {
    if (/cannot (read|set) property .*of undefined/.test(ending.message))
      return 'Something is `undefined` there. On a grid, that is usually a row beyond the edge: test the bounds first.';
    if (!ending.message.endsWith('is not defined')) return null;
    return ending.line === null
      ? 'Keep the names that the starter code gave you.'
      : 'Check its spelling. Of the book’s own functions, only those under “You may use” are here.';
  }
  return /^(undefined|NaN)$/.test(ending.shown)
    ? 'A call that ends without `return` gives `undefined`, and sums with that give `NaN`. Every path needs a `return`, the recursive one too.'
    : null;
}

function sizeOf({ inputs }: Case): number {
  return (inputs.ocean?.flat().length ?? 0) * 1000 + JSON.stringify(inputs).length;
}

/** The cases go from small to large, so the first to fail is the smallest that does. */
export async function checkCode(code: string, task: Task, run: RunCase): Promise<Verdict> {
  const order = [...task.cases.keys()].sort(
    (a, b) => sizeOf(task.cases[a]!) - sizeOf(task.cases[b]!),
  );
  const endings = new Map<number, Ending>();
  for (const index of order) {
    const ending = await run(code, index);
    endings.set(index, ending);
    // Each further runaway would take as long again.
    if (ending.kind === 'limit' && ending.limit !== 'depth') break;
  }
  const faultAt = (index: number): string | null =>
    faultOf(task, task.cases[index]!, endings.get(index)!);
  const failed = [...endings.keys()].find((index) => faultAt(index) !== null);
  if (failed === undefined) {
    const recursed = [...endings.values()].some(
      (ending) => ending.kind === 'returned' && ending.recursed,
    );
    return { passed: true, cases: endings.size, recursed };
  }

  async function behavesLike(mistake: string): Promise<boolean> {
    for (const [index, ending] of endings) {
      const wanted = task.cases[index]!;
      if (symptomOf(task, wanted, ending) !== symptomOf(task, wanted, await run(mistake, index)))
        return false;
    }
    return true;
  }
  const verdict = { passed: false, case: failed, fault: faultAt(failed)! } as const;
  const ending = endings.get(failed)!;
  for (const mistake of ending.clue ? [] : task.mistakes)
    if (await behavesLike(mistake.code)) return { ...verdict, advice: mistake.advice };
  return { ...verdict, advice: generalAdvice(ending) };
}
