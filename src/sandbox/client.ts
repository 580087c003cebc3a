// The page's side of the sandbox. Each run has a Worker to itself, which can be ended at any time.
import { whyNotLoaded } from '#state/edition.ts';
import { notePythonRun } from '#state/python-use.ts';
import { LIMITS } from './limits.ts';
import type { Failure, Reply, Request } from './messages.ts';
import type { Ending, Job, Part, Runner } from '#recording/recording.ts';

/** The runner stops itself at the time limit. This is for code that is stuck inside a built-in. */
const PATIENCE_MS = (LIMITS.seconds + 2) * 1000;

/** Java is compiled to JavaScript, and shares its Worker. */
const WORKERS = {
  quickJs: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  python: () =>
    new Worker(new URL('../languages/python/python-worker.ts', import.meta.url), {
      type: 'module',
    }),
};
type Engine = keyof typeof WORKERS;

const idle = new Map<Engine, Worker>();

/** Hears the share of Python's download that has come, from 0 to 1, and null once it is running. */
type OnLoading = (share: number | null) => void;

/** A runner that `signal` stops. A run rejects only if the sandbox cannot start. */
export function runnerInWorker(signal: AbortSignal, onLoading?: OnLoading): Runner {
  return { run: (job, onPart) => run(job, onPart, signal, onLoading) };
}

/** Keeps a Worker for the next run, unless one is kept already, or it fails while it waits. */
function keep(engine: Engine, worker: Worker): void {
  if (idle.has(engine)) {
    worker.terminate();
    return;
  }
  idle.set(engine, worker);
  const drop = (): void => {
    idle.delete(engine);
    worker.terminate();
  };
  worker.onerror = drop;
  worker.onmessage = ({ data }: MessageEvent<Reply>) => data.type === 'loading' || drop();
}

/** Python takes seconds to start, so one that had to be ended is replaced at once. */
function warmUpPython(): void {
  if (idle.has('python')) return;
  const worker = WORKERS.python();
  worker.postMessage(null satisfies Request);
  keep('python', worker);
}

/** As a clause. */
async function whyFailed(failure: Failure, engine: Engine): Promise<string> {
  if (failure.type === 'broken') return `the sandbox failed with ${failure.why}`;
  if (failure.type === 'too-old')
    return 'this browser is too old for Python, or has WebAssembly switched off. Python needs Chrome 112, Firefox 115 or Safari 16.4';
  if (failure.type === 'stalled')
    return 'Python’s download has stalled, so check the connection and then try again';
  // An offline copy would answer for the page, but it passes a HEAD request on.
  const isCutOff =
    engine === 'python' &&
    (await fetch(location.pathname, { method: 'HEAD', cache: 'no-store' }).then(
      () => false,
      () => true,
    ));
  return isCutOff
    ? 'Python has to be downloaded and the book cannot be reached, so check the connection and then try again'
    : whyNotLoaded();
}

function run(
  job: Job,
  onPart: (part: Part) => void,
  signal: AbortSignal,
  onLoading?: OnLoading,
): Promise<Ending> {
  if (signal.aborted) return Promise.resolve({ kind: 'stopped' });
  const engine = job.language === 'python' ? 'python' : 'quickJs';
  let isLoading = engine === 'python' && !idle.has(engine);
  const worker = idle.get(engine) ?? WORKERS[engine]();
  idle.delete(engine);
  if (isLoading) onLoading?.(0);
  let timer: ReturnType<typeof setTimeout> | undefined;

  return new Promise((resolve, reject) => {
    function end(outcome: Ending | Error, reusable = false): void {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
      worker.onmessage = worker.onerror = null;
      if (reusable) keep(engine, worker);
      else worker.terminate();
      if (!reusable && engine === 'python' && timer !== undefined) warmUpPython();
      if (outcome instanceof Error) reject(outcome);
      else resolve(outcome);
    }
    function begin(): void {
      // The clock starts once the sandbox has loaded, however slow the network is.
      timer = setTimeout(() => end({ kind: 'limit', limit: 'time' }), PATIENCE_MS);
      if (!isLoading) return;
      onLoading?.(null);
      notePythonRun();
    }
    const stop = (): void => end({ kind: 'stopped' });
    function fail(failure: Failure): void {
      worker.onmessage = worker.onerror = null;
      void whyFailed(failure, engine).then((why) => end(new Error(why)));
    }
    signal.addEventListener('abort', stop);
    worker.onerror = () => fail({ type: 'unloaded' });
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      if (reply.type === 'loading') {
        isLoading = true;
        onLoading?.(reply.share);
      } else if (reply.type === 'begin') begin();
      else if (reply.type === 'part') onPart(reply.part);
      else if (reply.type === 'end') end(reply.ending, true);
      else fail(reply);
    };
    worker.postMessage(job satisfies Request);
  });
}
