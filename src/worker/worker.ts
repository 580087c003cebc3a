import { JOBS, type JobName } from './jobs.ts';
import type { Job, Reply, Request } from './protocol.ts';

/** How long a job runs before it reports, and lets the others have a turn. */
const SLICE_MS = 60;

const reply = (message: Reply): void => postMessage(message);

async function run({ id, job, input }: Request): Promise<void> {
  try {
    const work = (JOBS[job as JobName] as Job<unknown, unknown>)(input);
    for (;;) {
      const deadline = performance.now() + SLICE_MS;
      let latest = work.next();
      while (!latest.done && performance.now() < deadline) latest = work.next();
      reply({ id, value: latest.value, done: latest.done === true });
      if (latest.done) return;
      await new Promise((resume) => setTimeout(resume));
    }
  } catch (error) {
    reply({ id, error: error instanceof Error ? error.message : String(error) });
  }
}

addEventListener('message', (event: MessageEvent<Request>) => void run(event.data));
