import type { Ending, Part } from './recording/recording.ts';

/** From the sandbox's Worker to the page. */
export type Reply =
  /** It has loaded, and is about to start a run. */
  | { type: 'begin' }
  | { type: 'part'; part: Part }
  | { type: 'end'; ending: Ending }
  | { type: 'unloaded' }
  | { type: 'broken'; why: string };
