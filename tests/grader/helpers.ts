import { readFileSync } from 'node:fs';
import { Sandbox } from '#grader/runner.ts';

const WASM = 'node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm';

export const sandbox = new Sandbox(new WebAssembly.Module(readFileSync(WASM)));

/** Runs `main()` of the code, traced. */
export async function traced(code, inputs = {}) {
  const steps = [];
  const ending = await sandbox.run({
    code,
    call: `main(${Object.keys(inputs).join()})`,
    given: '',
    inputs,
    onStep: (step) => steps.push(step),
  });
  return { ending, steps };
}
