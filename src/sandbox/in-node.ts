// The same runners, for the build and the tests.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { JavaRunner } from '#languages/java/runner.ts';
import { JavaScriptRunner } from '#languages/js/runner.ts';
import { startPythonInNode } from '#languages/python/in-node.ts';
import { Machine } from './quickjs/machine.ts';
import type { Runner } from '#recording/recording.ts';

// From the project's root, since the build moves this file.
const wasm = createRequire(resolve('package.json')).resolve(
  '@jitl/quickjs-wasmfile-release-sync/wasm',
);

const machine = new Machine(new WebAssembly.Module(readFileSync(wasm)));
const inQuickJs = { js: new JavaScriptRunner(machine), java: new JavaRunner(machine) };
let python: Promise<Runner> | undefined;

export const runnerInNode: Runner = {
  run: async (job, onPart) =>
    (job.language === 'python'
      ? await (python ??= startPythonInNode())
      : inQuickJs[job.language]
    ).run(job, onPart),
};
