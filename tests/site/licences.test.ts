import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { noticeOf } from '#site/build/licences.ts';

test('a shipped package gives all its notices, and stops the build if it has none', () => {
  const folder = mkdtempSync(join(tmpdir(), 'licences-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const about = { name: 'buoy', version: '1.2.3', license: 'Apache-2.0' };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(about));
  expect(() => noticeOf(folder)).toThrow('ships part of buoy, but that package has no licence');

  writeFileSync(join(folder, 'licence.md'), 'The terms');
  writeFileSync(join(folder, 'NOTICE'), 'The makers');
  for (const words of ['buoy 1.2.3 (Apache-2.0)', 'The terms', 'The makers'])
    expect(noticeOf(folder)).toContain(words);
});
