// The same runners, for the build and the tests.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { JavaScriptRunner } from './js/runner.ts';
import { startPythonInNode } from './python/in-node.ts';
import type { Runner } from './recording/recording.ts';

// From the project's root, since the build moves this file.
const wasm = createRequire(resolve('package.json')).resolve(
  '@jitl/quickjs-wasmfile-release-sync/wasm',
);

const quickJs = new JavaScriptRunner(new WebAssembly.Module(readFileSync(wasm)));
let python: Promise<Runner> | undefined;

export const runnerInNode: Runner = {
  run: async (job, onPart) =>
    (job.language === 'python' ? await (python ??= startPythonInNode()) : quickJs).run(job, onPart),
};
