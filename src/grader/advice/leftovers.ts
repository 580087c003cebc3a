// What one call leaves behind for the next.
import { DIALECTS } from '#languages/dialects.ts';
import { plainValue } from '#recording/plain.ts';
import type { Case } from '../task.ts';
import { callText, code, listed } from '../words.ts';
import type { Evidence } from './evidence.ts';
import { usedDefault } from './sharing.ts';

/** The global variables that the judged call did not find as the first call of the run did. */
function changedGlobals(evidence: Evidence): string[] {
  const { replay, roots } = evidence;
  const judged = roots.at(-1);
  if (!judged || judged.id === 0) return [];
  const first = evidence.globalsAt(replay.trace.call(0).start);
  return [...evidence.globalsAt(judged.start)]
    .filter(([name, now]) => first.has(name) && first.get(name) !== now)
    .map(([name, now]) => `${code(name)} at ${code(now, 50)}, not ${code(first.get(name)!, 50)}`);
}

/** Whether the calls share a table, which as a memo they must. */
function hasSharedTable({ replay, roots }: Evidence): boolean {
  const step = roots.at(-1)!.start;
  return replay
    .variables(undefined, step)
    .some(({ value }) => plainValue(replay, value, step) instanceof Map);
}

/** For a run of several cases, whose last is right when it is run alone; or a call of the reader's. */
export function explainLeftover(evidence: Evidence, cases: Case[]): string | null {
  const { rules } = evidence;
  const changed = changedGlobals(evidence);
  const found =
    usedDefault(evidence) ??
    (changed.length > 0 &&
      `It found ${listed(changed)}. ${DIALECTS[rules.language].words.outerVariable} keeps its value from one call to the next. ${hasSharedTable(evidence) ? 'Could each new problem start with a new one, and pass it to its calls?' : 'Could each call have its own, and return what it finds?'}`);
  if (cases.length === 1)
    return found ? `Your own code had made a call before this one. ${found}` : null;
  const earlier = code(callText(rules, rules.call, cases.at(-2)!.inputs));
  const which = cases.length === 2 ? 'the second call' : `call number ${cases.length}`;
  return `That case is right when it is run alone. Here it was ${which} in one run, after ${earlier}. ${found || 'What did the earlier call leave behind?'}`;
}
