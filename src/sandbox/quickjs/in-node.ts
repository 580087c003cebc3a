import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { Machine } from './machine.ts';

let machine: Machine | undefined;

export function machineInNode(): Machine {
  // From the project's root, since the build moves this file.
  const require = createRequire(resolve('package.json'));
  const file = require.resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
  return (machine ??= new Machine(new WebAssembly.Module(readFileSync(file))));
}
