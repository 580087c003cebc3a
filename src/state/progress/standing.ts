import type { ProgressStore } from './store.ts';

export interface Work {
  kind: 'question' | 'exercise';
  id: string;
  title: string;
}

export interface CourseStage {
  number: string;
  title: string;
  slug: string;
  address: string;
  optional: boolean;
  work: Work[];
}

export interface Standing extends Work {
  done: boolean;
  /** Whether it was done by asking for the answer. */
  shown?: boolean | undefined;
  /** When it was passed, or else last worked on. 0 if never. */
  at: number;
}

export function standingsIn(stage: CourseStage, store: ProgressStore | null): Standing[] {
  return stage.work.map((work) => {
    if (work.kind === 'question') {
      const answer = store?.read(`answer:${stage.slug}/${work.id}`);
      return { ...work, done: answer?.solved ?? false, shown: answer?.shown, at: answer?.at ?? 0 };
    }
    const pass = store?.read(`pass:${work.id}`);
    return { ...work, done: Boolean(pass), at: (pass ?? store?.read(`draft:${work.id}`))?.at ?? 0 };
  });
}

/** The first thing undone, from the latest piece of work onwards. Null if there is none of either. */
export function whereToContinue(
  course: CourseStage[],
  store: ProgressStore,
): { stage: CourseStage; work: Work } | null {
  const all = course.flatMap((stage) => standingsIn(stage, store).map((work) => ({ stage, work })));
  const newest = Math.max(0, ...all.map(({ work }) => work.at));
  if (newest === 0) return null;
  const latest = all.findLastIndex(({ work }) => work.at === newest);
  return [...all.slice(latest), ...all].find(({ work }) => !work.done) ?? null;
}
