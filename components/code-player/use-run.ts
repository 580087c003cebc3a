import { useEffect, useRef, useState } from 'preact/hooks';
import type { Runner } from '#recording/recording.ts';
import type { Download } from '#sandbox/client.ts';
import { loaded } from '#state/edition.ts';

export interface Running {
  /** So far. */
  steps: number;
  /** Set while the language is being downloaded. */
  loading: Download | null;
  stop: () => void;
}

export interface RunControl {
  running: Running | null;
  /**
   * Does `work` with a runner in the sandbox, and gives null if a later call took its place. It
   * throws, saying why, if the sandbox cannot start.
   */
  start: <Result>(work: (runner: Runner) => Promise<Result>) => Promise<Result | null>;
  /** Ends the work, and drops its result. */
  cancel: () => void;
}

/** The sandbox loads on first use. One piece of work runs at a time, and none outlives its figure. */
export function useRun(): RunControl {
  const [running, setRunning] = useState<Running | null>(null);
  const current = useRef<AbortController | null>(null);

  function cancel(): void {
    current.current?.abort();
    current.current = null;
    setRunning(null);
  }
  useEffect(() => cancel, []);

  async function start<Result>(work: (runner: Runner) => Promise<Result>): Promise<Result | null> {
    cancel();
    const own = (current.current = new AbortController());
    const report = (steps: number, loading: Download | null = null): void => {
      if (current.current === own) setRunning({ steps, loading, stop: () => own.abort() });
    };
    report(0);
    try {
      const { runnerInWorker } = await loaded(import('#sandbox/client.ts'));
      const runner = runnerInWorker(own.signal, (download) => report(0, download));
      const result = await work({
        run: (job, onPart) =>
          runner.run(job, (part) => {
            report(part.steps);
            onPart(part);
          }),
      });
      return current.current === own ? result : null;
    } finally {
      if (current.current === own) setRunning(null);
    }
  }
  return { running, start, cancel };
}
