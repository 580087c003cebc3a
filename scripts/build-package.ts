// Fills lib/ with what is published: the engine and the command, compiled, and the built book.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const SOURCES = ['{src,components,content,public}/**/*.*', '*.json', 'astro.config.mjs'];
const STAMP = 'node_modules/.package-stamp';

const hash = createHash('sha256');
for (const file of globSync(SOURCES).sort()) hash.update(file).update(readFileSync(file));
const digest = hash.digest('hex');

function run(script: string, ...args: string[]): void {
  // The command serves from the root. Standard output is left clear for the name that npm prints.
  const env = { ...process.env, BASE_PATH: '/', SITE_URL: '' };
  execFileSync(process.execPath, [`node_modules/${script}`, ...args], {
    env,
    stdio: ['ignore', 2, 2],
  });
}

if (!existsSync('lib/site/sw.js') || !existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== digest) {
  rmSync('lib', { recursive: true, force: true });
  run('typescript/bin/tsc', '--project', 'tsconfig.package.json');
  run('astro/bin/astro.mjs', 'build', '--outDir', 'lib/site');
  writeFileSync(STAMP, digest);
}
