import { LANGUAGES, type Language } from '#sandbox/languages.ts';
import { nameFor } from './entries.ts';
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
  /** Set for a side stage, to which a reader is never sent unless they are in it already. */
  side?: boolean;
  work: Work[];
}

export interface Standing extends Work {
  done: boolean;
  /** Whether it was done by asking for the answer. */
  shown?: boolean | undefined;
  /** The languages in which an exercise has been passed. */
  passedIn?: Language[];
  /** When it was last passed, or else last worked on. 0 if never. */
  at: number;
}

export const languagesPassed = (store: ProgressStore | null, id: string): Language[] =>
  LANGUAGES.filter((language) => store?.read(nameFor('pass', id, language)));

export function standingsIn(stage: CourseStage, store: ProgressStore | null): Standing[] {
  return stage.work.map((work) => {
    if (work.kind === 'question') {
      const answer = store?.read(`answer:${stage.slug}/${work.id}`);
      return { ...work, done: answer?.solved ?? false, shown: answer?.shown, at: answer?.at ?? 0 };
    }
    const passedIn = languagesPassed(store, work.id);
    const done = passedIn.length > 0;
    const times = LANGUAGES.map(
      (language) => store?.read(nameFor(done ? 'pass' : 'draft', work.id, language))?.at ?? 0,
    );
    return { ...work, done, passedIn, at: Math.max(...times) };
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
  const isOnTheWay = (stage: CourseStage): boolean => !stage.side || stage === all[latest]!.stage;
  return (
    [...all.slice(latest), ...all].find(({ stage, work }) => !work.done && isOnTheWay(stage)) ??
    null
  );
}
