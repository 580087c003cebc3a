// The same runners, for the build and the tests.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { JavaScriptRunner } from './js/runner.ts';

// From the project's root, since the build moves this file.
const wasm = createRequire(resolve('package.json')).resolve(
  '@jitl/quickjs-wasmfile-release-sync/wasm',
);

export const runnerInNode = new JavaScriptRunner(new WebAssembly.Module(readFileSync(wasm)));
