import type { Entry, Name } from '#state/progress/entries.ts';
import { countsFirstTry } from '#state/progress/withheld.ts';
import { useProgress } from '#components/progress/use-progress.ts';
import { judge, verdictsOn, type Guess, type Quiz, type Verdict } from './judge.ts';
import { usePrinting } from './use-printing.ts';

/** The first is always among them, since it may be the one that counts. */
const MOST_GUESSES_KEPT = 20;
const UNANSWERED: Entry<'answer'> = { at: 0, guesses: [], solved: false };

export interface Answering {
  quiz: Quiz;
  /** Every guess so far, with the latest last. Once it is solved, the last is the answer. */
  verdicts: Verdict[];
  solved: boolean;
  /** Whether it was solved by asking for the answer. */
  shown: boolean;
  /** A guess at a solved question is not recorded. */
  guess: (guess: Guess) => void;
  showAnswer: () => void;
  /** Whether an assignment gives the mark only for the first choice. */
  isFirstTryOnly: boolean;
  /** The entry that keeps the answer. */
  name: Name<'answer'>;
  /** False until scripts have taken the question over. */
  hydrated: boolean;
}

export function useAnswer(id: string, quiz: Quiz, onCorrect?: () => void): Answering {
  const progress = useProgress();
  const slug = progress && document.querySelector<HTMLElement>('[data-stage]')?.dataset.stage;
  const name: Name<'answer'> = quiz.fromLink ? `answer:${id}` : `answer:${slug ?? ''}/${id}`;
  const stored = (): Entry<'answer'> => progress?.read(name) ?? UNANSWERED;
  const { guesses, solved, shown = false } = usePrinting() ? UNANSWERED : stored();

  function record(change: { solved: boolean; guesses?: Guess[]; shown?: true }): void {
    const before = stored();
    if (!before.solved) progress?.write(name, { ...before, ...change, at: Date.now() });
    if (change.solved) onCorrect?.();
  }

  return {
    quiz,
    verdicts: verdictsOn(quiz, guesses, solved),
    solved,
    shown,
    guess: (guess) =>
      record({
        guesses: [...stored().guesses.slice(0, MOST_GUESSES_KEPT - 1), guess],
        solved: judge(quiz, guess).correct,
      }),
    showAnswer: () => record({ solved: true, shown: true }),
    isFirstTryOnly: countsFirstTry(progress, name.slice('answer:'.length)),
    name,
    hydrated: progress !== null,
  };
}
