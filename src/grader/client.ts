// The page's side of the sandbox. It has a Worker of its own, which it can end at any time.
import { whyNotLoaded } from '#state/edition.ts';
import { faultOf, generalAdvice } from './check.ts';
import { LIMITS } from './limits.ts';
import type { Ending, Reply, Request, Step, Verdict } from './protocol.ts';

/** QuickJS stops itself at the time limit. This is for code that is stuck inside a built-in. */
const PATIENCE_MS = LIMITS.milliseconds + 800;

export interface Outcome {
  /** The index of the case that `steps` and `ending` are about. */
  case: number;
  steps: Step[];
  ending: Ending | null;
  verdict: Verdict | null;
}

let idle: Worker | null = null;

export function submit(request: Request): Promise<Outcome> {
  const worker = idle ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  idle = null;
  const progress = { case: 0, steps: [] as Step[] };
  let timer: ReturnType<typeof setTimeout> | undefined;

  return new Promise((resolve, reject) => {
    function giveUp(why: string): void {
      clearTimeout(timer);
      worker.terminate();
      reject(new Error(why));
    }

    function timeOut(): void {
      worker.terminate();
      const ending: Ending = { kind: 'limit', limit: 'time' };
      const fault = faultOf(request.task, request.task.cases[progress.case]!, ending)!;
      const verdict = {
        passed: false,
        case: progress.case,
        fault,
        advice: generalAdvice(ending),
      } as const;
      resolve({ ...progress, ending, verdict: request.job === 'check' ? verdict : null });
    }

    worker.onerror = () => void whyNotLoaded().then(giveUp);
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      if (reply.type === 'steps') progress.steps.push(...reply.steps);
      else if (reply.type === 'unloaded') void whyNotLoaded().then(giveUp);
      else if (reply.type === 'broken') giveUp(`the sandbox failed with ${reply.why}`);
      else if (reply.type === 'begin') {
        clearTimeout(timer);
        timer = setTimeout(timeOut, PATIENCE_MS);
        progress.case = reply.case;
      } else {
        clearTimeout(timer);
        idle?.terminate();
        idle = worker;
        resolve({ ...progress, ending: reply.ending, verdict: reply.verdict });
      }
    };
    worker.postMessage(request);
  });
}
