// Checks the library's recording against the JDK that is here, or records it afresh.
import { expect, test } from 'vitest';
import { jdkVersion } from '../answers.ts';
import { askForClasses, askForOutputs, digestOf, readRecorded, writeRecorded } from './recorded.ts';
import { allScripts } from './scripts.ts';

const hasJdk = jdkVersion() === 21;

if (!hasJdk)
  console.warn('\nSKIPPED: the library’s recording was NOT checked, as that needs JDK 21.\n');

test.skipIf(!hasJdk)('JDK 21 gives what was recorded', { timeout: 600_000 }, () => {
  const scripts = allScripts();
  const outputs = askForOutputs(scripts);
  const digests = scripts.map(({ name, code }, at) => [name, digestOf(code, outputs[at])]);
  const now = { classes: askForClasses(), scripts: Object.fromEntries(digests) };
  if (process.env.RECORD_JAVA) writeRecorded(now);
  // The recording has only digests, so it is here that a difference can be read.
  scripts.forEach(({ name, output }, at) => expect.soft(output, name).toEqual(outputs[at]));
  expect(now).toEqual(readRecorded());
});
