// The page's side of the sandbox. Each run has a Worker to itself, which can be ended at any time.
import { whyNotLoaded } from '#state/edition.ts';
import { LIMITS } from './limits.ts';
import type { Reply } from './messages.ts';
import type { Ending, Job, Part, Runner } from './recording/recording.ts';

/** The runner stops itself at the time limit. This is for code that is stuck inside a built-in. */
const PATIENCE_MS = (LIMITS.seconds + 2) * 1000;

let idle: Worker | null = null;

/** A runner that `signal` stops. A run rejects only if the sandbox cannot start. */
export function runnerInWorker(signal: AbortSignal): Runner {
  return { run: (job, onPart) => run(job, onPart, signal) };
}

function run(job: Job, onPart: (part: Part) => void, signal: AbortSignal): Promise<Ending> {
  if (signal.aborted) return Promise.resolve({ kind: 'stopped' });
  const worker = idle ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  idle = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  return new Promise((resolve, reject) => {
    function end(outcome: Ending | Error, reusable = false): void {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
      worker.onmessage = worker.onerror = null;
      if (reusable && !idle) idle = worker;
      else worker.terminate();
      if (outcome instanceof Error) reject(outcome);
      else resolve(outcome);
    }
    const stop = (): void => end({ kind: 'stopped' });
    signal.addEventListener('abort', stop);
    const unloaded = (): void => void whyNotLoaded().then((why) => end(new Error(why)));
    worker.onerror = unloaded;
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      // The clock starts once the sandbox has loaded, however slow the network is.
      if (reply.type === 'begin')
        timer = setTimeout(() => end({ kind: 'limit', limit: 'time' }), PATIENCE_MS);
      else if (reply.type === 'part') onPart(reply.part);
      else if (reply.type === 'unloaded') unloaded();
      else if (reply.type === 'broken') end(new Error(`the sandbox failed with ${reply.why}`));
      else end(reply.ending, true);
    };
    worker.postMessage(job);
  });
}
