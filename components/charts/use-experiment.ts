import { useEffect, useState } from 'preact/hooks';
import { startJob } from '#worker/client.ts';
import type { InputOf, JobGiving } from '#worker/jobs.ts';
import type { Tally } from '#worker/protocol.ts';

export interface Experiment {
  tally: Tally;
  running: boolean;
  error: string | null;
}

const NOTHING: Tally = { runs: 0, counts: {} };

/**
 * The results of `plan.runs` trials, as they come from the Worker. To cancel, lower `runs` to the
 * number that are done: the results stay, and a link repeats exactly those.
 */
export function useExperiment<Name extends JobGiving<Tally>>(
  job: Name,
  plan: InputOf<Name>,
): Experiment {
  const key = JSON.stringify({ ...plan, runs: null });
  const [latest, setLatest] = useState<{ key: string; tally: Tally; error: string | null } | null>(
    null,
  );
  const { tally, error } =
    latest?.key === key && plan.runs > 0 ? latest : { tally: NOTHING, error: null };
  const running = tally.runs < plan.runs && error === null;

  useEffect(() => {
    if (plan.runs === 0) setLatest(null);
    if (!running) return;
    return startJob(job, plan, {
      onValue: (value) => setLatest({ key, tally: value as Tally, error: null }),
      onError: (why) => setLatest({ key, tally: NOTHING, error: `The experiment failed: ${why}.` }),
    });
  }, [key, plan.runs]);

  return { tally, running, error };
}
