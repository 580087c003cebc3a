import { formatCell } from '#engine/grid/cell.ts';
import { toCell, type Pair } from '#state/fields.ts';

/** The index of a choice, a number, or a cell. */
export type Guess = number | Pair;

export interface Explained {
  answer: Guess;
  why: string;
}

/** A question, once its right answers are known. */
export interface Quiz {
  kind: 'choice' | 'number' | 'cell';
  choices: string[];
  right: Explained[];
  wrong: Explained[];
  /** Said for a wrong answer that has no explanation of its own. */
  hint: string;
  /** Set for an instructor's own, whose words do not follow the language switch. */
  fromLink?: true;
}

export interface Verdict {
  guess: Guess;
  correct: boolean;
  text: string;
}

export function sameGuess(a: Guess, b: Guess): boolean {
  return String(a) === String(b);
}

export function formatGuess(guess: Guess): string {
  return typeof guess === 'number' ? String(guess) : formatCell(toCell(guess));
}

export const LETTERS = 'ABCDEFGH';

function answersTo({ kind, right }: Quiz): string {
  return right
    .map(({ answer }) => (kind === 'choice' ? LETTERS[answer as number] : formatGuess(answer)))
    .join(' or ');
}

/** The answer and its reason, for a printed key. */
export function keyOf(quiz: Quiz): string {
  return `**Answer: ${answersTo(quiz)}.** ${quiz.right[0]!.why}`;
}

export function judge(quiz: Quiz, guess: Guess): Verdict {
  const matches = ({ answer }: Explained): boolean => sameGuess(answer, guess);
  const right = quiz.right.find(matches);
  if (right) return { guess, correct: true, text: `**Right.** ${right.why}` };
  const opening = quiz.kind === 'choice' ? 'Not quite.' : `Not ${formatGuess(guess)}.`;
  return {
    guess,
    correct: false,
    text: `**${opening}** ${quiz.wrong.find(matches)?.why ?? quiz.hint}`,
  };
}

/** The verdicts up to the first right guess. If it was solved with none, the answer ends them. */
export function verdictsOn(quiz: Quiz, guesses: Guess[], solved: boolean): Verdict[] {
  const verdicts = guesses
    .filter((guess) => Array.isArray(guess) === (quiz.kind === 'cell'))
    .map((guess) => judge(quiz, guess));
  const firstRight = verdicts.findIndex(({ correct }) => correct);
  if (firstRight >= 0) return verdicts.slice(0, firstRight + 1);
  if (!solved) return verdicts;
  const { answer, why } = quiz.right[0]!;
  const text = `**The answer is ${answersTo(quiz)}.** ${why}`;
  return [...verdicts, { guess: answer, correct: true, text }];
}

export function choiceQuiz(choices: { text: string; why: string }[], correct: number): Quiz {
  const explained = choices.map(({ why }, answer) => ({ answer, why }));
  return {
    kind: 'choice',
    choices: choices.map(({ text }) => text),
    right: explained.filter(({ answer }) => answer === correct),
    wrong: explained.filter(({ answer }) => answer !== correct),
    hint: '',
  };
}

export interface Explanations {
  why: string;
  hint: string;
  wrong: Explained[];
}

/** A question that is answered with a number or a cell. */
export function openQuiz(answers: Guess[], { why, hint, wrong }: Explanations): Quiz {
  const clash = answers.find((answer) => wrong.some((other) => sameGuess(other.answer, answer)));
  if (clash !== undefined) {
    throw new Error(`${formatGuess(clash)} is listed under wrong, but it is the answer`);
  }
  const kind = typeof answers[0] === 'number' ? 'number' : 'cell';
  return { kind, choices: [], right: answers.map((answer) => ({ answer, why })), wrong, hint };
}
