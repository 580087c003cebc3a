import { useEffect, useMemo, useState } from 'preact/hooks';
import { Trace, traceOf } from '#engine/trace/trace.ts';
import { startJob } from '#worker/client.ts';
import { number } from '#components/controls/words.ts';
import type { Program } from './program.ts';

/** How many events are recorded on the page's own thread: enough for 1,000 cells of growth. */
const INLINE_EVENTS = 8000;

/** Where a run is stopped if no job can take it over, so that it never freezes the page. */
export const MAX_EVENTS = 50_000;

export interface TraceStatus {
  /** While `working`, this is the beginning of the run, which can be played already. */
  trace: Trace;
  working: boolean;
  /** Why the rest of the run is missing, if it is. */
  problem: string | null;
  cancel: () => void;
}

/** The status of a run that has been recorded to its end. */
export function finished(trace: Trace): TraceStatus {
  return { trace, working: false, problem: null, cancel: () => null };
}

interface Outcome {
  /** The partial trace of the run that this outcome belongs to. */
  of: Trace;
  trace?: Trace;
  problem?: string;
}

/** Records the whole run synchronously, for the build and for a question. */
export function recordWhole<Settings>({ run, job }: Program<Settings>, settings: Settings): Trace {
  return traceOf((trace) => run(settings, trace), job ? Infinity : MAX_EVENTS);
}

/** Settings with the same key give the same run. */
export function runKey<Settings>({ cosmetic = [] }: Program<Settings>, settings: Settings): string {
  return JSON.stringify(settings, (name, value: unknown) =>
    cosmetic.includes(name as keyof Settings) ? undefined : value,
  );
}

/** The run for these settings. A run too long to record at once is finished in the Worker. */
export function useTrace<Settings>(program: Program<Settings>, settings: Settings): TraceStatus {
  const { run, job, inlineEvents = INLINE_EVENTS } = program;
  const beginning = useMemo(
    () => traceOf((trace) => run(settings, trace), job ? inlineEvents : MAX_EVENTS),
    [runKey(program, settings)],
  );
  const [latest, setLatest] = useState<Outcome | null>(null);
  const outcome = latest?.of === beginning ? latest : null;
  const working = !beginning.complete && !outcome && job !== undefined;
  const stopped =
    beginning.complete || job ? null : `The recording was stopped at ${number(MAX_EVENTS)} steps.`;

  useEffect(() => {
    if (!working) return;
    return startJob(job, settings as never, {
      onValue: (data) => setLatest({ of: beginning, trace: new Trace(data) }),
      onError: (why) => setLatest({ of: beginning, problem: `The recording failed: ${why}.` }),
    });
  }, [beginning, working]);

  return {
    trace: outcome?.trace ?? beginning,
    working,
    problem: outcome?.problem ?? stopped,
    cancel: () => setLatest({ of: beginning, problem: 'The recording was cancelled.' }),
  };
}
