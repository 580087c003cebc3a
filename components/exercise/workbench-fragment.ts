import { standingAlone } from '#grader/job-source.ts';
import { writeLink } from '#state/link.ts';
import { loadTask } from './load-task.ts';
import type { Attempt } from './try-code.tsx';

/** A link to the workbench, with the code, the helpers that it uses, and the example's call. */
export async function workbenchFragment(attempt: Attempt): Promise<string> {
  const { address, language, code, example } = attempt;
  const task = await loadTask(address, language);
  const program = standingAlone(task, code, task.cases[example]!.inputs);
  return writeLink('workbench', { language, ...program });
}
