import { inLanguage, type Task, type TaskFile } from '#grader/task.ts';
import type { Language } from '#languages/ids.ts';
import { loaded } from '#state/edition.ts';

const files = new Map<string, TaskFile>();

async function fetchFile(address: string): Promise<TaskFile> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`its cases did not load (${response.status})`);
  return (await response.json()) as TaskFile;
}

/** The address of an exercise's cases, or for one that came in a link, the cases themselves. */
export type TaskSource = string | TaskFile;

export async function loadTask(address: TaskSource, language: Language): Promise<Task> {
  if (typeof address !== 'string') return inLanguage(address, language);
  if (!files.has(address)) files.set(address, await loaded(fetchFile(address)));
  return inLanguage(files.get(address)!, language);
}
