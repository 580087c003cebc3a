import { globSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import java from '#languages/java/listings.ts';
import python from '#languages/python/listings.ts';
import { allSnippets, findSnippet } from '#site/snippets.ts';
import { findTwin, requireLabels, versionsOf } from '#site/twins.ts';
import { KINDS } from './steps.ts';

const matchesIn = (pattern, regex) =>
  globSync(pattern).flatMap((file) => [...readFileSync(file, 'utf8').matchAll(regex)]);

describe('a quotation', () => {
  test('of Python has inner functions, methods and constants, and hides only the labels', () => {
    const quoted = python.quote(
      [
        'LIMIT = 3',
        'def outer(n):',
        '    def inner(',
        '        n,',
        '    ):  # :inner',
        '',
        '        return n  # kept  # :one :two',
        '    # About the next line.',
        '    total = inner(n)',
        '',
        '# About the class.',
        'class Box:',
        '    @staticmethod',
        '    def make(): pass',
      ].join('\n'),
    );
    expect(quoted.map(({ name }) => name)).toEqual([
      'LIMIT',
      'outer',
      'outer.inner',
      'Box',
      'Box.make',
    ]);
    expect(quoted[1].code).toMatch(/total = inner\(n\)$/);
    expect(quoted[2].code).toBe('def inner(\n    n,\n):\n\n    return n  # kept');
    expect(quoted[2].labels).toEqual({ inner: 3, one: 5, two: 5 });
    expect(quoted[4].code).toBe('@staticmethod\ndef make(): pass');
  });

  test('of Java has fields, records and nested classes, and a label after the last brace', () => {
    const quoted = java.quote(
      'class A {\n  int[] n = {1};\n  record P(int x) {}\n  class B {\n    B() {}\n    void f() {\n    } // :end\n  }\n}',
    );
    expect(quoted.map(({ name }) => name).join(' ')).toBe('A A.n A.P A.B A.B.constructor A.B.f');
    expect(quoted.at(-1)).toMatchObject({ code: 'void f() {\n}', labels: { end: 2 } });
  });
});

describe('a twin', () => {
  test('is found by name', () => {
    expect(findTwin('measureToShore.cellsToShore', 'python').code).toMatch(/^def cells_to_shore/);
    expect(findTwin('measureToShore.cellsToShore', 'java').code).toMatch(/^int cellsToShore/);
    expect(findTwin('SWIsland.#growMore', 'python').code).toMatch(/^def _grow_more/);
  });

  test('that lacks a label is refused', () => {
    const twin = findTwin('growIsland.grow', 'python');
    const labels = { ...twin.labels };
    delete labels.backtrack;
    expect(() => requireLabels(findSnippet('growIsland.grow'), { ...twin, labels })).toThrow(
      /grow_island.grow in src\/listings\/python\/saga\/growing.py lacks the label "backtrack".*"# :backtrack"/,
    );
  });

  test('is used only if the whole listing has one, type aliases apart', () => {
    const readers = (names) => versionsOf(names.split(' ')).map((each) => each.readers.join(' '));
    expect(readers('Ocean WATER')).toEqual(['js', 'python', 'java']);
    expect(readers('Ocean')).toEqual(['js python java']);
    expect(readers('byRowThenCol')).toEqual(['js python', 'java']);
    expect(readers('sameCell byRowThenCol')).toEqual(['js python java']);
  });

  test('says what GrowingByHand.java says', () => {
    const methods = allSnippets().filter(({ name }) => /^GrowingByHand\.(?!main)/.test(name));
    expect(methods.length).toBeGreaterThan(5);
    for (const { name, code } of methods)
      expect(findTwin(name.split('.')[1], 'java').code).toBe(code);
  });

  test('of a code pane has a case that reaches each of its lit lines', () => {
    const panes = matchesIn('components/widgets/**/*.tsx', /sources: \[(.*)\]/g)
      .flatMap(([, names]) => names.replaceAll("'", '').split(', '))
      .filter((name) => findTwin(name, 'python') ?? findTwin(name, 'java'));
    expect(panes).toContain('growIsland.grow');
    // With no base case, no call gets as far as its last two lines.
    const missed = panes.flatMap((name) =>
      Object.keys(findSnippet(name).labels)
        .filter((label) => !KINDS.get(name)?.has(label))
        .map((label) => `${name} ${label}`),
    );
    expect(missed).toEqual(
      ['rest', 'sum'].map((label) => `measureWithNoBaseCase.cellsToShore ${label}`),
    );
  });
});
