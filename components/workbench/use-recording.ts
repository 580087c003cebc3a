// The run that a figure shows: the book's recording of a preset, or one that the reader has made.
import { useLayoutEffect, useState } from 'preact/hooks';
import { recordWith } from '#recording/recording.ts';
import { Replay } from '#recording/replay.ts';
import { tooLong } from '#sandbox/limits.ts';
import type { Program } from '#state/progress/programs.ts';
import { useRun, type Running } from '#components/code-player/use-run.ts';
import { sameProgram, type Loaded, type Preset } from './presets.ts';
import { usePreset } from './use-preset.ts';

interface Recorded {
  /** It may be of code that has been edited since. */
  shown: Loaded | null;
  /** Whether it is the run of the program as that now stands. */
  isCurrent: boolean;
  running: Running | null;
  /** Why there is no such run, or what is being done about it. */
  message: string | null;
  /** It gives true if there is a new run to show. */
  run: (program: Program) => Promise<boolean>;
  forgetProblem: () => void;
  /** Ends any run. With `keepsShown`, the last one stays in view until the next has come. */
  leave: (keepsShown: boolean) => void;
}

/** `preset` is set if the program is one that the book has recorded. */
export function useRecording(program: Program, preset: Preset | undefined): Recorded {
  const fetched = usePreset(preset);
  const books = fetched instanceof Error ? null : fetched;
  const [shown, setShown] = useState(books);
  const [problem, setProblem] = useState<string | null>(null);
  const { running, start, cancel } = useRun();
  const isCurrent = shown !== null && sameProgram(shown.replay.recording, program);
  useLayoutEffect(() => {
    if (books && !isCurrent && !running) setShown(books);
  }, [books]);

  async function run(given: Program): Promise<boolean> {
    const refusal = tooLong(given.code);
    setProblem(refusal);
    try {
      const recording = !refusal && (await start((runner) => recordWith(runner, given)));
      if (recording) setShown({ ...shown, replay: new Replay(recording) });
      return Boolean(recording);
    } catch (error) {
      setProblem(`The code could not be run: ${(error as Error).message}.`);
      return false;
    }
  }

  function whyNotCurrent(): string | null {
    if (fetched instanceof Error) return `The recording did not load: ${fetched.message}.`;
    if (preset) return 'Fetching the recording…';
    const isSameCode = shown?.replay.recording.code === program.code;
    return isSameCode ? 'The call has changed. Press **Run**.' : null;
  }

  return {
    shown,
    isCurrent,
    running,
    message: problem ?? (isCurrent ? null : whyNotCurrent()),
    run,
    forgetProblem: () => setProblem(null),
    leave(keepsShown) {
      cancel();
      setProblem(null);
      if (!keepsShown) setShown(null);
    },
  };
}
