// Pyodide's files become files of the site, just as they are, in a folder named for their version.
import type { AstroIntegration } from 'astro';
import { cpSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import serveStatic from 'serve-static';
import type { Plugin } from 'vite';
import { PYTHON_FILES, PYTHON_FOLDER } from './files.ts';

const SOURCE = dirname(createRequire(import.meta.url).resolve('pyodide/package.json'));
const SIZES = 'virtual:python-sizes';

export function pythonFiles(): AstroIntegration {
  return {
    name: 'python-files',
    hooks: {
      'astro:server:setup': ({ server }) => {
        server.middlewares.use(`/${PYTHON_FOLDER}`, serveStatic(SOURCE));
      },
      'astro:build:done': ({ dir }) => {
        for (const file of Object.values(PYTHON_FILES))
          cpSync(join(SOURCE, file), new URL(PYTHON_FOLDER + file, dir));
      },
    },
  };
}

/** Gives each file's size in bytes. A host that compresses a file does not say what that is. */
export function pythonSizes(): Plugin {
  const sizes = Object.values(PYTHON_FILES).map((file) => [
    file,
    statSync(join(SOURCE, file)).size,
  ]);
  return {
    name: 'python-sizes',
    resolveId: (id) => (id === SIZES ? `\0${SIZES}` : null),
    load: (id) =>
      id === `\0${SIZES}` ? `export default ${JSON.stringify(Object.fromEntries(sizes))}` : null,
  };
}
