import { useState } from 'preact/hooks';
import { judge, type Guess, type Quiz, type Verdict } from './judge.ts';

export interface Answering {
  quiz: Quiz;
  /** Every guess so far, with the latest last. */
  verdicts: Verdict[];
  solved: boolean;
  guess: (guess: Guess) => void;
}

export function useAnswer(quiz: Quiz, onCorrect?: () => void): Answering {
  const [verdicts, setVerdicts] = useState<Verdict[]>([]);
  return {
    quiz,
    verdicts,
    solved: verdicts.some(({ correct }) => correct),
    guess(guess) {
      const verdict = judge(quiz, guess);
      setVerdicts([...verdicts, verdict]);
      if (verdict.correct) onCorrect?.();
    },
  };
}
