import { networkInterfaces } from 'node:os';

/** Where a server that listens on `host` can be reached. 0.0.0.0 and :: are no use to a browser. */
export function describeAddresses(
  host: string,
  port: number,
  base: string,
  interfaces = networkInterfaces,
): string {
  const urlOf = (name: string): string =>
    `http://${name.includes(':') ? `[${name}]` : name}:${port}${base}`;
  const isEverywhere = host === '0.0.0.0' || host === '::';
  const here = `The book is at ${urlOf(isEverywhere ? '127.0.0.1' : host)}  (Ctrl+C stops it)`;
  if (!isEverywhere) return here;
  const others = Object.entries(interfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(
        ({ internal, family, scopeid }) =>
          !internal && (family === 'IPv4' || (host === '::' && !scopeid)),
      )
      .map(({ address }) => `  ${urlOf(address)}  (${name})`),
  );
  return others.length > 0
    ? [here, 'Others on your network can open:', ...others].join('\n')
    : `${here}\nThis machine is on no network, so nobody else can open it yet.`;
}
