import wasmAddress from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import { JavaScriptRunner } from '#languages/js/runner.ts';
import type { Reply } from './messages.ts';
import { Machine } from './quickjs/machine.ts';
import type { Job, Runner } from '#recording/recording.ts';

const reply = (message: Reply): void => postMessage(message);

// Not compileStreaming, which fails on a host that serves the file with the wrong type.
const machine = fetch(wasmAddress)
  .then((response) => (response.ok ? response.arrayBuffer() : null))
  .catch(() => null)
  .then(async (bytes) => bytes && new Machine(await WebAssembly.compile(bytes)));

let java: Runner | undefined;

/** Null if a file did not load. Java's compiler is fetched only when it is first needed. */
async function runnerFor({ language }: Job): Promise<Runner | null> {
  const loading =
    language === 'java' ? import('#languages/java/runner.ts').catch(() => null) : undefined;
  const [ready, compiler] = await Promise.all([machine, loading]);
  if (!ready || compiler === null) return null;
  return compiler ? (java ??= new compiler.JavaRunner(ready)) : new JavaScriptRunner(ready);
}

async function serve(job: Job): Promise<void> {
  const ready = await runnerFor(job);
  reply({ type: ready ? 'begin' : 'unloaded' });
  if (ready)
    reply({ type: 'end', ending: await ready.run(job, (part) => reply({ type: 'part', part })) });
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  serve(data).catch((error: unknown) => reply({ type: 'broken', why: String(error) }));
});
