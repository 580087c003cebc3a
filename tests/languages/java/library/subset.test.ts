// Holds docs/java-subset.md to the code.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLASS_NAMES, MEMBERS } from './members.ts';

const PAGE = readFileSync('docs/java-subset.md', 'utf8');

const linesUnder = (heading: string): string[] =>
  PAGE.split(`\n## ${heading}`)[1].split('\n## ')[0].split(/\r?\n/);

const quoted = (text = ''): string[] => [...text.matchAll(/`(.+?)`/g)].map(([, code]) => code);

test('the page lists every class and member of the library, and no other', () => {
  const rows = linesUnder('The library')
    .filter((line) => line.startsWith('- '))
    .map((line) => line.split(': '))
    .map(([classes, members]) => ({ classes: quoted(classes), members: quoted(members) }));
  expect(rows.flatMap(({ classes }) => classes).sort()).toEqual([...CLASS_NAMES].sort());
  for (const { classes, members } of rows) {
    const own = MEMBERS.filter(({ owner, name }) => classes.includes(owner) && name !== 'new');
    expect(members, classes[0]).toEqual([...new Set(own.map(({ name }) => name))].sort());
  }
});
