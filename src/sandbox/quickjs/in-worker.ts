import wasmAddress from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import { CannotStart } from '../serve-jobs.ts';
import { Machine } from './machine.ts';

export async function machineInWorker(): Promise<Machine> {
  // Not compileStreaming, which fails on a host that serves the file with the wrong type.
  const bytes = await fetch(wasmAddress)
    .then((response) => (response.ok ? response.arrayBuffer() : null))
    .catch(() => null);
  if (!bytes) throw new CannotStart('unloaded');
  return new Machine(await WebAssembly.compile(bytes));
}
