import type { Answer } from '#sandbox/recording/recording.ts';
import type { Wanted } from '../task.ts';

export interface Culprit {
  wanted: Wanted;
  answer: Answer;
}

export interface Advice {
  /** `Backticks` mark code. */
  text: string;
  /** Where the replay should open. */
  step: number;
  /** The call that went wrong, if one returned. */
  culprit?: Culprit;
  /** The code with its curly quotes straightened, if they are why it was refused. */
  straightened?: string;
}
