import wasmAddress from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import type { Reply, Request } from './protocol.ts';
import { Sandbox } from './runner.ts';
import { serveRequest } from './serve-request.ts';

const reply = (message: Reply): void => postMessage(message);

// Not compileStreaming, which fails on a host that serves the file with the wrong type.
const sandbox = fetch(wasmAddress)
  .then((response) => (response.ok ? response.arrayBuffer() : null))
  .catch(() => null)
  .then(async (bytes) => bytes && new Sandbox(await WebAssembly.compile(bytes)));

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  sandbox
    .then((ready) => (ready ? serveRequest(ready, data, reply) : reply({ type: 'unloaded' })))
    .catch((error: unknown) => reply({ type: 'broken', why: String(error) }));
});
