import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const HAS_JDK = spawnSync('javac', ['-version']).status === 0;

if (!HAS_JDK)
  console.warn(
    '\nSKIPPED: there is no javac here, so the Java sources were NOT compiled or run.\n',
  );

/** Compiles all the project's Java, and hands `use` a function that runs a class. */
export function withJava(use) {
  const classes = mkdtempSync(join(tmpdir(), 'swisland-java-'));
  const sources = ['src/listings/java', 'tests/fixtures'].flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => file.endsWith('.java'))
      .map((file) => join(folder, file)),
  );
  try {
    execFileSync('javac', [
      '-Xlint:all',
      '-Werror',
      '-encoding',
      'US-ASCII',
      '-d',
      classes,
      ...sources,
    ]);
    return use((...args) => {
      const { stdout, stderr } = spawnSync('java', ['-cp', classes, ...args], {
        encoding: 'utf8',
        maxBuffer: 1e8,
      });
      return (stdout + stderr).replaceAll('\r\n', '\n');
    });
  } finally {
    rmSync(classes, { recursive: true });
  }
}
