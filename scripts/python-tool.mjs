// Runs Ruff or mypy, as in `node scripts/python-tool.mjs ruff check`. On first use it installs the
// versions in python-tools.txt into .python-tools/, with conda if there is one, and else with pip.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { install, installWithConda, onPath, ROOT, stop, WINDOWS } from './setup.mjs';

/** mypy parses with the Python that runs it, so that must be the version that Pyodide has. */
const PYTHON = '3.14';
const HOME = join(ROOT, '.python-tools', 'environment');
/** This file lists what was installed, so that a change of version installs the tools again. */
const RECEIPT = join(HOME, 'installed.txt');
const TOOLS = fs
  .readFileSync(join(ROOT, 'scripts', 'python-tools.txt'), 'utf8')
  .trim()
  .split(/\s+/);

/** @param {string} program */
const pathOf = (program) =>
  WINDOWS ? join(HOME, 'Scripts', `${program}.exe`) : join(HOME, 'bin', program);

function installWithPip() {
  const python = [`python${PYTHON}`, 'python3', 'python'].map(onPath).find((path) => {
    const version = path && spawnSync(path, ['--version'], { encoding: 'utf8' }).stdout;
    return version?.startsWith(`Python ${PYTHON}.`);
  });
  return (
    python !== undefined &&
    install('a virtual environment in .python-tools/', python, '-m', 'venv', '--clear', HOME) &&
    install('Ruff and mypy with pip', pathOf('pip'), 'install', '--quiet', ...TOOLS)
  );
}

function ensureTools() {
  const packages = [`python=${PYTHON}`, ...TOOLS];
  if (fs.existsSync(RECEIPT) && fs.readFileSync(RECEIPT, 'utf8') === packages.join()) return;
  const what = "conda-forge's Ruff and mypy in .python-tools/";
  if (!installWithConda(what, HOME, ...packages) && !installWithPip()) {
    stop(
      `Ruff and mypy check the project's Python, and could not be installed. Put micromamba, mamba, conda or Python ${PYTHON} on the PATH, check the connection, and run this command again.`,
    );
  }
  fs.writeFileSync(RECEIPT, packages.join());
}

const [tool = '', ...args] = process.argv.slice(2);
if (!TOOLS.some((pinned) => pinned.startsWith(`${tool}==`))) stop('Name a tool: ruff or mypy.');
ensureTools();
const { status, error } = spawnSync(pathOf(tool), args, { cwd: ROOT, stdio: 'inherit' });
if (error) stop(`${tool} did not start. Delete .python-tools/, and run this command again.`);
process.exit(status ?? 1);
