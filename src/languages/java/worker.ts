import { machineInWorker } from '#sandbox/quickjs/in-worker.ts';
import { serveJobs } from '#sandbox/serve-jobs.ts';
import { JavaRunner } from './runner.ts';

serveJobs(async () => new JavaRunner(await machineInWorker()));
