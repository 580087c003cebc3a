import type { Name } from '#state/progress/entries.ts';
import { keepingNotice, useProgress } from '#components/progress/use-progress.ts';
import { judge, type Guess, type Quiz, type Verdict } from './judge.ts';

const MOST_GUESSES_KEPT = 20;

export interface Answering {
  quiz: Quiz;
  /** Every guess so far, with the latest last. */
  verdicts: Verdict[];
  solved: boolean;
  guess: (guess: Guess) => void;
  notice: string | null;
  /** False until scripts have taken the question over. */
  awake: boolean;
}

export function useAnswer(id: string, quiz: Quiz, onCorrect?: () => void): Answering {
  const progress = useProgress();
  const slug = progress && document.querySelector<HTMLElement>('[data-stage]')?.dataset.stage;
  const name: Name<'answer'> = `answer:${slug ?? ''}/${id}`;
  const { guesses = [], solved = false } = progress?.read(name) ?? {};
  return {
    quiz,
    verdicts: guesses
      .filter((guess) => Array.isArray(guess) === (quiz.kind === 'cell'))
      .map((guess) => judge(quiz, guess)),
    solved,
    guess(guess) {
      const { correct } = judge(quiz, guess);
      const before = progress?.read(name);
      progress?.write(name, {
        at: Date.now(),
        guesses: [...(before?.guesses ?? []), guess].slice(-MOST_GUESSES_KEPT),
        solved: correct || (before?.solved ?? false),
      });
      if (correct) onCorrect?.();
    },
    notice: keepingNotice(progress, name),
    awake: progress !== null,
  };
}
