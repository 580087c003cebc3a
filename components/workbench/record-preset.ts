// Records an author's code. This runs at build time only.
import { requireWhole } from '#engine/arguments.ts';
import { runnerInNode } from '#sandbox/in-node.ts';
import { limitInWords, LIMITS } from '#sandbox/limits.ts';
import { recordWith, type Recording } from '#sandbox/recording/recording.ts';
import { withBase } from '#site/address.ts';
import { keepRecording } from '#site/build/recording-files.ts';
import { number } from '#components/controls/words.ts';
import { highlightLines } from '#components/editor/highlight.ts';
import { loadedFrom, type CodeAndCall, type Loaded, type Preset } from './presets.ts';

export interface Source extends CodeAndCall {
  name: string;
  /** The line of the author's file that the code starts on. */
  line: number;
  step?: number | 'end' | undefined;
  /** Whether it is meant to end in an error or at a limit. */
  fails?: boolean;
}

function faultOf({ ending }: Recording, { call, line, fails }: Source): string | null {
  if (ending.kind === 'returned')
    return fails ? `it has \`fails\`, but ${call || 'the code'} runs to its end` : null;
  if (fails && ending.kind !== 'refused') return null;
  if (ending.kind === 'limit')
    return `the code at line ${line} was stopped at ${limitInWords(ending.limit)}`;
  if (ending.kind === 'stopped') return null;
  return ending.line === null
    ? `the call ${call} fails: ${ending.message}`
    : `the code fails at line ${line + ending.line - 1}: ${ending.message}`;
}

/** Throws, naming the line of the author's file, if the code fails. */
export async function recordPreset(source: Source): Promise<{ preset: Preset; loaded: Loaded }> {
  const { name, code, call } = source;
  if (code.length > LIMITS.codeCharacters)
    throw new Error(`the code is longer than ${number(LIMITS.codeCharacters)} characters`);
  const recording = await recordWith(runnerInNode, { language: 'js', code, call });
  const fault = faultOf(recording, source);
  if (fault) throw new Error(fault);
  const file = {
    recording: { ...recording, ops: Array.from(recording.ops) },
    lines: await highlightLines(code, 'js'),
  };
  const loaded = loadedFrom(file);
  const step = source.step ?? loaded.replay.openingStep();
  if (step !== 'end') requireWhole('step', step, 0, loaded.replay.lastStep);
  return {
    preset: { name, code, call, step, address: withBase(keepRecording(JSON.stringify(file))) },
    loaded,
  };
}
