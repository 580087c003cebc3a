import wasmAddress from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import { JavaScriptRunner } from './js/runner.ts';
import type { Reply } from './messages.ts';
import type { Job } from './recording/recording.ts';

const reply = (message: Reply): void => postMessage(message);

// Not compileStreaming, which fails on a host that serves the file with the wrong type.
const runner = fetch(wasmAddress)
  .then((response) => (response.ok ? response.arrayBuffer() : null))
  .catch(() => null)
  .then(async (bytes) => bytes && new JavaScriptRunner(await WebAssembly.compile(bytes)));

async function serve(job: Job): Promise<void> {
  const ready = await runner;
  reply({ type: ready ? 'begin' : 'unloaded' });
  if (ready)
    reply({ type: 'end', ending: await ready.run(job, (part) => reply({ type: 'part', part })) });
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  serve(data).catch((error: unknown) => reply({ type: 'broken', why: String(error) }));
});
