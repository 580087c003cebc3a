import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
const RUN_TYPESCRIPT = Object.keys(scripts).filter((name) => /node \S+\.ts/.test(scripts[name]));

// These stand for the two Nodes. The old one runs no TypeScript, and its set-up links the new one.
const nodeScript = (onTypeScript) => `#!/bin/sh
case "$1" in
  *.ts) ${onTypeScript} ;;
  scripts/setup.mjs) test -e node_modules/.bin/node || cp new-node node_modules/.bin/node ;;
  *) exec "${process.execPath}" "$@" ;;
esac`;

test.skipIf(process.platform === 'win32').each(RUN_TYPESCRIPT)(
  'npm run %s uses the Node that its own set-up has just linked',
  (name) => {
    const cwd = mkdtempSync(join(tmpdir(), 'first-command-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    const write = (file, text) => writeFileSync(join(cwd, file), text, { mode: 0o755 });
    for (const folder of ['old', 'node_modules/.bin'])
      mkdirSync(join(cwd, folder), { recursive: true });
    cpSync('package.json', join(cwd, 'package.json'));
    write('old/node', nodeScript('echo old'));
    write('old/astro', '#!/bin/sh');
    write('new-node', nodeScript('echo new'));
    const env = { ...process.env, PATH: `${cwd}/old:${process.env.PATH}` };
    const { stdout } = spawnSync('npm', ['run', '-s', name], { cwd, env, encoding: 'utf8' });
    expect(stdout).toBe('new\n');
  },
);
