// Starts Python for the build and the tests.
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { createContext, Script } from 'node:vm';
import { LIMITS } from '../limits.ts';
import { Machine, type Pyodide } from './machine.ts';
import { PythonRunner } from './runner.ts';
import { BrokenOff } from './wall.ts';

const [context, script] = [createContext(), new Script('work()')];

/** For a built-in that never looks up, where a page would end the Worker. */
function watchdog(work: () => void): void {
  try {
    script.runInContext(Object.assign(context, { work }), { timeout: (LIMITS.seconds + 2) * 1000 });
  } catch (error) {
    const isLate = (error as { code?: unknown }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw isLate ? new BrokenOff('time') : error;
  }
}

export async function startPythonInNode(): Promise<PythonRunner> {
  // From the project's root, since the build moves this file.
  const require = createRequire(resolve('package.json'));
  const folder = dirname(require.resolve('pyodide/package.json'));
  const { loadPyodide } = require(join(folder, 'pyodide.js')) as { loadPyodide: Pyodide['load'] };
  const module = require(join(folder, 'pyodide.asm.mjs')) as { default: Pyodide['createModule'] };
  const machine = await Machine.start({ load: loadPyodide, createModule: module.default, folder });
  return new PythonRunner(machine, watchdog);
}
