import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { describeAddresses } from '#cli/addresses.ts';
import { createSiteServer } from '#cli/site-server.ts';

const folder = mkdtempSync(join(tmpdir(), 'served-'));
mkdirSync(join(folder, 'seed'));
writeFileSync(join(folder, 'seed/index.html'), 'A page of the book');
writeFileSync(join(folder, '404.html'), 'Lost');
symlinkSync(join(folder, 'loop'), join(folder, 'loop'), 'junction');
const server = createSiteServer(folder, '/b/').listen(0, '127.0.0.1');
await once(server, 'listening');

afterAll(() => {
  server.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

async function ask(path, options = {}) {
  const sent = request({ host: '127.0.0.1', port: server.address().port, path, ...options }).end();
  const [response] = await once(sent, 'response');
  return `${response.statusCode} ${response.headers.location ?? (await text(response))}`;
}

test.each([
  ['/b/seed/', { headers: { range: 'bytes=10-5' } }, '200 A page of the book'],
  ['/b/seed/', { headers: { range: 'bytes=-3' } }, '200 A page of the book'],
  ['/b/seed/', { headers: { 'if-match': '"other"' } }, '412 Precondition Failed'],
  ['/b/seed/', { method: 'POST' }, '404 Lost'],
  ['/b/seed?embed=a', {}, '301 /b/seed/?embed=a'],
  ['/seed/', {}, '404 Lost'],
  ['/b/%', {}, '404 Lost'],
  ['/b/%00', {}, '404 Lost'],
  ['/b///a@[b/#', {}, '404 Lost'],
  ['/b//a@[b/#', {}, '400 Bad Request'],
  ['/b/loop', {}, '500 Internal Server Error'],
])('%s with %j is answered, and so is the next request', async (path, options, answer) => {
  expect(await ask(path, options)).toBe(answer);
  expect(await ask('/b/seed/')).toBe('200 A page of the book');
});

test('a server on every address prints those that others can use', () => {
  const lo = [{ address: '127.0.0.1', family: 'IPv4', internal: true }];
  const wifi = [
    { address: '192.0.2.7', family: 'IPv4', internal: false },
    { address: 'fe80::7', family: 'IPv6', internal: false, scopeid: 2 },
    { address: '2001:db8::7', family: 'IPv6', internal: false, scopeid: 0 },
  ];
  const hosts = (host) =>
    describeAddresses(host, 80, '/b/', () => ({ lo, wifi })).match(/(?<=\/\/)\S+(?=:80\/b\/)/g);
  expect(hosts('0.0.0.0')).toEqual(['127.0.0.1', '192.0.2.7']);
  expect(hosts('::')).toEqual(['127.0.0.1', '192.0.2.7', '[2001:db8::7]']);
  expect(hosts('::1')).toEqual(['[::1]']);
  expect(describeAddresses('0.0.0.0', 80, '/', () => ({ lo }))).toContain('on no network');
});
