// Programs that were recorded when the book was built.
import type { Token } from '#components/editor/highlight.ts';
import type { Language } from '#languages/registry.ts';
import type { Recording } from '#recording/recording.ts';
import { Replay } from '#recording/replay.ts';
import type { Program } from '#state/progress/programs.ts';
import type { Highlighted } from '#components/editor/CodeView.tsx';

export interface Preset extends Program {
  /** In the list of examples, or on the slider. */
  name: string;
  /** Of its recording. */
  address: string;
  /** The step that it opens on. */
  step: number | 'end';
  /** For a figure with a chart, the height of each of its lines. */
  counts?: Record<string, number>;
}

/** What is at a preset's address. */
export interface RecordingFile {
  recording: Recording;
  lines: Token[][];
}

export interface Loaded {
  replay: Replay;
  highlighted?: Highlighted;
}

export const sameProgram = (a: Program, b: Program): boolean =>
  a.language === b.language && a.code === b.code && a.call === b.call;

/** Those in this language or, if the author wrote none in it, those in the author's first. */
export function presetsIn(presets: Preset[], language: Language): Preset[] {
  const own = presets.filter((preset) => preset.language === language);
  return own.length > 0 ? own : presetsIn(presets, presets[0]!.language);
}

export function loadedFrom({ recording, lines }: RecordingFile): Loaded {
  return { replay: new Replay(recording), highlighted: { code: recording.code, lines } };
}
