import * as v from 'valibot';
import { LIMITS } from '#sandbox/limits.ts';
import { BOOK_LANGUAGE, LANGUAGES, type Language, type PerLanguage } from '#languages/registry.ts';
import type { Replay } from '#recording/replay.ts';
import { oneOf, textUpTo, whole, type Schema } from '#state/fields.ts';
import type { Program } from '#state/progress/programs.ts';
import {
  ARRANGEMENT,
  USUAL,
  type Arrangement,
} from '#components/code-player/arrange/arrangement.ts';
import type { CodePaneName } from '#components/code-player/CodePlayer.tsx';
import { VIEWS, type Views } from '#components/code-player/views.ts';
import { PLAYHEAD_SETTINGS } from '#components/player/definition.ts';
import { MAX_SPEED, type Playhead } from '#components/player/use-transport.ts';
import type { Quiz } from '#components/question/judge.ts';
import { presetsIn, sameProgram, type Preset } from './presets.ts';

export interface RunState {
  language: Language;
  /** Null for the program that the figure opens on, which has its own call. */
  code: string | null;
  call: string;
  /** Null for the step that the run opens on. */
  step: number | 'end' | null;
  speed: number;
  views: Views;
  arrangement: Arrangement;
}

export interface RunOptions {
  /** Each language that has any has the same ones, in the same order. */
  presets: Preset[];
  /** The index, among those of one language, of the one that it opens on. */
  opening: number;
  /** The label of a slider that goes through the presets. */
  slider?: string | undefined;
  panes?: CodePaneName[] | undefined;
  /** The author's views, which the figure opens with. */
  views?: Views | undefined;
  /** The workbench can be edited from the start, lists its presets, and keeps what is written in it. */
  workbench?: boolean;
}

/** A question about a run. It pauses at the step that its preset opens on. */
export interface RunQuestionPlan {
  quiz: Quiz;
  answerSteps: Partial<PerLanguage<number>>;
}

export const LONGEST_CALL = 4000;

export const RUN_STATE: Schema<RunState> = v.object({
  language: oneOf(...LANGUAGES),
  code: v.nullable(
    v.pipe(
      textUpTo(LIMITS.codeCharacters),
      v.transform((code) => code.replace(/\r\n?/g, '\n')),
    ),
  ),
  call: textUpTo(LONGEST_CALL),
  step: v.nullable(PLAYHEAD_SETTINGS.step.schema as Schema<Playhead['step']>),
  speed: whole(1, MAX_SPEED),
  views: VIEWS,
  arrangement: ARRANGEMENT,
});

export const FIRST_STATE: RunState = {
  language: BOOK_LANGUAGE,
  code: null,
  call: '',
  step: null,
  speed: 5,
  views: {},
  arrangement: USUAL,
};

export function programOf({ language, code, call }: RunState, options: RunOptions): Program {
  if (code !== null) return { language, code, call };
  const own = presetsIn(options.presets, language)[options.opening]!;
  return { language: own.language, code: own.code, call: call || own.call };
}

/** The author's panes, and a console too if the reader's own code or call has printed. */
export function panesOf(
  { panes, presets }: RunOptions,
  replay: Replay | null,
): RunOptions['panes'] {
  if (!panes || panes.includes('console') || !replay?.output.length) return panes;
  const isAuthors = presets.some((preset) => sameProgram(preset, replay.recording));
  return isAuthors ? panes : [...panes, 'console'];
}
