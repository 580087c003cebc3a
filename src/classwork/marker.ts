// Marks one student's piece of work, by running the code or judging the answer again.
import { makeDrill } from '#drills/drill.ts';
import { judgeAnswer } from '#drills/judge.ts';
import { triesIn } from '#drills/tally.ts';
import { checkCode } from '#grader/check.ts';
import type { Task } from '#grader/task.ts';
import { Interrupted } from '#grader/trial.ts';
import { code as asCode } from '#grader/words.ts';
import { BOOK_LANGUAGE, LANGUAGE_NAMES, LANGUAGES, type Language } from '#languages/registry.ts';
import { limitInWords, tooLong } from '#sandbox/limits.ts';
import type { Runner } from '#recording/recording.ts';
import { check, randomSeed } from '#state/fields.ts';
import { nameFor, type Entries, type Entry } from '#state/progress/entries.ts';
import type { Piece } from './pieces.ts';
import { entryIn, helpWith, isFirstTryOnly, languagesOf, workOn, type Rules } from './work.ts';

export interface Code {
  language: Language;
  code: string;
}

export interface Mark {
  /** `shown` is an answer that was asked for, and `unjudged` is no verdict at all. */
  state: 'right' | 'wrong' | 'shown' | 'missing' | 'unjudged';
  /** With `backticks` round code. */
  told: string;
  /** The same words for all who made the same mistake. A first answer counts, though it was put right. */
  mistake?: string | undefined;
  /** What the instructor should be told without opening it, as the rest of a sentence. */
  warning?: string | undefined;
  /** These two are the file's own word. */
  tries?: number | undefined;
  help?: string[];
  work?: Code;
  /** For a drill. */
  seed?: number;
}

/** A question's right answers, and how to say any answer. */
export interface Key {
  right: unknown[];
  say: (guess: unknown) => string;
}

export interface Sources {
  runner: Runner;
  taskFor: (piece: Piece, language: Language) => Promise<Task>;
  keyTo: (piece: Piece) => Promise<Key>;
}

const MISSING: Mark = { state: 'missing', told: 'The file has no work on this.' };

/** `tries` are the answers in order, each as words. */
function markTries(tries: string[], firstRight: number, { shown, solved }: Entry<'answer'>): Mark {
  const mistake =
    firstRight !== 0 && tries.length > 0 ? `A first answer of ${tries[0]!}` : undefined;
  const made = firstRight === -1 ? tries : tries.slice(0, firstRight + 1);
  const told = made.length > 0 ? `They answered ${made.join(', then ')}.` : '';
  const mark = { mistake, tries: made.length };
  if (shown) return { ...mark, state: 'shown', told: `${told} They asked for the answer.`.trim() };
  if (firstRight !== -1) return { ...mark, state: 'right', told };
  const warning = solved ? 'is stored as answered, but none of its answers is right' : undefined;
  return tries.length > 0 || solved ? { ...mark, state: 'wrong', told, warning } : MISSING;
}

function markDrill(family: string, answer: Entry<'answer'>): Mark {
  const seed = check(randomSeed(), answer.seed);
  if ('problem' in seed)
    return { state: 'wrong', told: 'The file does not say which drill this was.' };
  const drill = makeDrill({ family, seed: seed.value });
  const tries = triesIn(answer).slice(0, 20);
  const firstRight = tries.findIndex((typed) => judgeAnswer(drill, typed).kind === 'right');
  const mark = markTries(
    tries.map((typed) => asCode(typed)),
    firstRight,
    answer,
  );
  // Each student has other numbers.
  return { ...mark, mistake: mark.mistake && 'A wrong first answer', seed: seed.value };
}

/** The code that passed comes first, and then the latest draft. */
function codeIn(entries: Entries, piece: Piece, languages: readonly Language[]): Code[] {
  const all = (kind: 'pass' | 'draft'): (Code & { at: number })[] =>
    languages
      .flatMap((language) => {
        const { at = 0, code = '' } = entryIn(entries, nameFor(kind, piece.id, language)) ?? {};
        return code.trim() ? [{ language, code, at }] : [];
      })
      .sort((a, b) => b.at - a.at);
  // Version 1 kept no code with a pass, which may be of the draft before this one.
  const isBare = (entryIn(entries, `pass:${piece.id}`) ?? { code: '' }).code === undefined;
  const earlier =
    isBare && languages.includes(BOOK_LANGUAGE)
      ? (entryIn(entries, `draft:${piece.id}`)?.history ?? [])
      : [];
  return [
    ...all('pass'),
    ...all('draft'),
    ...earlier.slice(0, 1).map(({ code }) => ({ language: BOOK_LANGUAGE, code }) as const),
  ];
}

export class Marker {
  private readonly sources: Sources;
  /** Code that two students share is run once. */
  private readonly verdicts: Map<string, Mark>;

  constructor(sources: Sources, verdicts = new Map<string, Mark>()) {
    this.sources = sources;
    this.verdicts = verdicts;
  }

  /** It throws `Interrupted` if the runner is stopped. Any other failure is a mark of `unjudged`. */
  async mark(piece: Piece, entries: Entries, set: Rules): Promise<Mark> {
    try {
      if (piece.kind === 'exercise')
        return await this.markCode(piece, entries, languagesOf(set, piece));
      const answer = entryIn(entries, `answer:${piece.id}`);
      if (!answer) return MISSING;
      if (piece.kind === 'drill') return markDrill(piece.family, answer);
      const { right, say } = await this.sources.keyTo(piece);
      const guesses = answer.guesses.slice(0, 20);
      const firstRight = guesses.findIndex((guess) => right.map(String).includes(String(guess)));
      const help = helpWith(piece, entries);
      const mark = { ...markTries(guesses.map(say), firstRight, answer), help };
      return mark.state === 'right' && firstRight > 0 && isFirstTryOnly(piece, set)
        ? { ...mark, state: 'wrong', told: `${mark.told} Only the first choice counts.` }
        : mark;
    } catch (error) {
      if (error instanceof Interrupted) throw error;
      const warning = `has not been marked: ${(error as Error).message}`;
      return { state: 'unjudged', told: `This ${warning}.`, warning };
    }
  }

  private async markCode(
    piece: Piece,
    entries: Entries,
    languages: readonly Language[],
  ): Promise<Mark> {
    const effort = {
      tries: entryIn(entries, `effort:${piece.id}`)?.checks,
      help: helpWith(piece, entries),
    };
    const passed = LANGUAGES.filter((language) => nameFor('pass', piece.id, language) in entries);
    const isClaimed = passed.some((language) => languages.includes(language));
    let first: Mark | undefined;
    for (const work of codeIn(entries, piece, languages)) {
      const mark = { ...(await this.verdictOn(piece, work)), ...effort, work };
      if (mark.state === 'right') return mark;
      first ??= mark;
    }
    if (first?.state === 'wrong' && isClaimed)
      return { ...first, warning: 'is stored as passed, but its code does not pass now' };
    if (first) return first;
    if (passed.length === 0) {
      const isBegun = Object.keys(workOn([piece], entries)).length > 0;
      const told =
        'They began it, but the file has no code of their own in the language that was set.';
      return { ...MISSING, ...effort, ...(isBegun && { told }) };
    }
    const warning = isClaimed
      ? 'is stored as passed, but the file has no code for it'
      : `was done in ${LANGUAGE_NAMES[passed[0]!]}, and set in ${LANGUAGE_NAMES[languages[0]!]}`;
    return { state: 'missing', told: `This ${warning}.`, warning, ...effort };
  }

  private async verdictOn(piece: Piece, work: Code): Promise<Mark> {
    const key = JSON.stringify([
      piece.kind === 'exercise' && piece.own,
      piece.id,
      work.language,
      work.code,
    ]);
    const mark = this.verdicts.get(key) ?? (await this.run(piece, work));
    this.verdicts.set(key, mark);
    return mark;
  }

  private async run(piece: Piece, { language, code }: Code): Promise<Mark> {
    const refusal = tooLong(code);
    if (refusal) return { state: 'wrong', told: refusal, mistake: 'The code is too long' };
    const task = await this.sources.taskFor(piece, language);
    try {
      const verdict = await checkCode(this.sources.runner, task, code);
      if (verdict.passed) return { state: 'right', told: 'The code is right on every case.' };
      const { text, mistake } = verdict.advice;
      const isRunaway = verdict.replay.recording.ending.kind === 'limit';
      return {
        state: 'wrong',
        told: text,
        mistake,
        warning: isRunaway ? 'ran away, and was stopped at a limit' : undefined,
      };
    } catch (error) {
      if (!(error instanceof Interrupted) || error.by === 'reader') throw error;
      const warning = `ran away, and was stopped at ${limitInWords('time')}`;
      return { state: 'unjudged', told: `This ${warning}.`, warning };
    }
  }
}
