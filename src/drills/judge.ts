import { BOOK_LANGUAGE, type Language } from '#languages/registry.ts';
import { answerOf, type Drill } from './drill.ts';
import { explain, type Explanation } from './explain.ts';
import { readAnswer } from './read-answer.ts';

export type Verdict =
  | { kind: 'right'; text: string }
  | ({ kind: 'wrong' } & Explanation)
  /** It is not an answer of the kind that was asked for, and should not count as a try. */
  | { kind: 'unread'; text: string };

/** The answer as a sentence. */
export function keyOf(drill: Drill, language: Language): string {
  const answer = answerOf(drill, language);
  return {
    returns: `It returns \`${answer}\`.`,
    prints: `It prints \`${answer}\`, each on a line of its own.`,
    leaves: `\`data\` holds \`${answer}\`.`,
    calls: `There are ${answer} calls.`,
  }[drill.ask];
}

/** The language changes only how the verdict's `text` writes code, which stands in `backticks`. */
export function judgeAnswer(
  drill: Drill,
  typed: string,
  language: Language = BOOK_LANGUAGE,
): Verdict {
  const reading = readAnswer(drill, typed);
  if ('problem' in reading) return { kind: 'unread', text: reading.problem };
  const fault = explain(drill, reading.value, language);
  return fault ? { kind: 'wrong', ...fault } : { kind: 'right', text: keyOf(drill, language) };
}
