// Where the site keeps Pyodide.
import pyodide from 'pyodide/package.json' with { type: 'json' };

/** From the site's root. The version is in it, so what a browser has kept is never stale. */
export const PYTHON_FOLDER = `python/${pyodide.version}/`;

export const PYTHON_FILES = {
  loader: 'pyodide.mjs',
  glue: 'pyodide.asm.mjs',
  interpreter: 'pyodide.asm.wasm',
  library: 'python_stdlib.zip',
} as const;
