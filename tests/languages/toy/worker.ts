import { serveJobs } from '#sandbox/serve-jobs.ts';
import { runner } from './runner.ts';

serveJobs(async () => runner);
