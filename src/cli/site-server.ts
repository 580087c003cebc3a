import { readFile } from 'node:fs/promises';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** "book", "/book" and "/book/" all become "/book/". */
export function withSlashes(base: string): string {
  return `/${base}/`.replace(/\/+/g, '/');
}

/** A server for the site built into `folder`, which answers under `base` as a static host would. */
export function createSiteServer(folder: string, base: string): Server {
  // `dev` makes sirv look at the disk on each request, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true });

  async function notFound(response: ServerResponse): Promise<void> {
    const page = await readFile(join(folder, '404.html')).catch(() => 'Not built: npm run build');
    response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(page);
  }

  return createServer((request, response) => {
    if (request.url?.startsWith(base)) {
      request.url = request.url.slice(base.length - 1);
      files(request, response, () => void notFound(response));
    } else {
      void notFound(response);
    }
  });
}
