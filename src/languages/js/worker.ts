import { machineInWorker } from '#sandbox/quickjs/in-worker.ts';
import { serveJobs } from '#sandbox/serve-jobs.ts';
import { JavaScriptRunner } from './runner.ts';

serveJobs(async () => new JavaScriptRunner(await machineInWorker()));
