import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { describeAddresses } from './addresses.ts';
import { createSiteServer } from './site-server.ts';

const USUAL_PORT = 4321;
const LOOPBACK = '127.0.0.1';

const HELP = `Serves the SWIsland Recursion Saga, an interactive book on recursion.

Usage: swisland-saga [--port <number>] [--host <address>]

  --port, -p   The port to listen on. The default is ${USUAL_PORT}, and 0 takes any free one.
  --host       The address to listen on. The default, ${LOOPBACK}, is this machine alone.
               Use 0.0.0.0 to let others on your network read along.
  --help, -h   Show this text.`;

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function readOptions(args: string[]): { port?: string; host?: string; help?: boolean } {
  try {
    const options = {
      port: { type: 'string', short: 'p' },
      host: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    } as const;
    return parseArgs({ args, options }).values;
  } catch (error) {
    return fail(`${(error as Error).message}\n\n${HELP}`);
  }
}

/** The command line: serves the site in `folder`, under `base`, until it is stopped. */
export function serve(folder: string, base: string, args: string[]): void {
  const { port = String(USUAL_PORT), host = LOOPBACK, help } = readOptions(args);
  if (help) {
    console.log(HELP);
    return;
  }
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65535)
    fail(`--port must be a whole number from 0 to 65535, but it is "${port}".`);
  // To Node, an empty host means every address.
  if (host.trim() === '') fail(`--host must be an address, such as ${LOOPBACK}, but it is empty.`);

  const server = createSiteServer(folder, base);
  server.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EADDRINUSE')
      fail(`Port ${port} is taken. Stop what is using it, or choose another with --port.`);
    fail(`The book cannot be served at ${host}, port ${port}: ${message}`);
  });
  server.listen(Number(port), host, () => {
    const bound = server.address() as AddressInfo;
    console.log(`\n${describeAddresses(bound.address, bound.port, base)}`);
  });
}
