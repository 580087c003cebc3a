// A page's tags record their code as they are drawn. Each recording becomes a file of the site.
import type { AstroIntegration } from 'astro';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import serveStatic from 'serve-static';

const FOLDER = '.astro/recordings';
const ADDRESS = 'recordings';

/** Gives the file's address from the site's root. Its name changes with its contents. */
export function keepRecording(json: string): string {
  const name = `${createHash('sha256').update(json).digest('hex').slice(0, 16)}.json`;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, name), json);
  return `/${ADDRESS}/${name}`;
}

export function recordingFiles(): AstroIntegration {
  return {
    name: 'recording-files',
    hooks: {
      'astro:server:setup': ({ server }) => {
        server.middlewares.use(`/${ADDRESS}`, serveStatic(FOLDER));
      },
      'astro:build:start': () => {
        rmSync(FOLDER, { recursive: true, force: true });
        mkdirSync(FOLDER, { recursive: true });
      },
      'astro:build:done': ({ dir }) => cpSync(FOLDER, new URL(ADDRESS, dir), { recursive: true }),
    },
  };
}
