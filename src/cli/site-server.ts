import { readFile } from 'node:fs/promises';
import { createServer, STATUS_CODES, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import serveStatic from 'serve-static';

/** "book", "/book" and "/book/" all become "/book/". */
export function withSlashes(base: string): string {
  return `/${base}/`.replace(/\/+/g, '/');
}

/** A server for the site built into `folder`, which answers under `base` as a static host would. */
export function createSiteServer(folder: string, base: string): Server {
  const files = serveStatic(folder, { extensions: ['html'], acceptRanges: false });

  async function refuse(response: ServerResponse, status = 404): Promise<void> {
    const page =
      status === 404
        ? await readFile(join(folder, '404.html')).catch(() => 'Not built: npm run build')
        : STATUS_CODES[status];
    if (response.headersSent) return void response.destroy();
    for (const name of response.getHeaderNames()) response.removeHeader(name);
    response.writeHead(status, { 'content-type': 'text/html; charset=utf-8' }).end(page);
  }

  return createServer((request, response) => {
    const { url = '' } = request;
    if (!url.startsWith(base)) return void refuse(response);
    // The redirect that adds a last slash is made from `originalUrl`.
    Object.assign(request, { originalUrl: url, url: url.slice(base.length - 1) });
    try {
      files(request, response, (error) => void refuse(response, error?.status));
    } catch {
      // An address that cannot be parsed.
      void refuse(response, 400);
    }
  });
}
