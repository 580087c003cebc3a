import { JOBS, type JobName } from './jobs.ts';
import type { Job, Reply, Request } from './protocol.ts';

/** How long a job runs before it reports, and lets the others have a turn. */
const SLICE_MS = 60;

const reply = (message: Reply): void => postMessage(message);

async function run({ id, input }: Request, job: Job<never, unknown>): Promise<void> {
  try {
    const work = job(input as never);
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

addEventListener('message', ({ data: request }: MessageEvent<Request>) => {
  // If its file does not come, the page is told as it is when the Worker's own does not.
  JOBS[request.job as JobName]().then((job) => run(request, job.default), reportError);
});
