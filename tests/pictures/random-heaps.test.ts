// A guess chooses a layout, and never what is said: whatever the heap and the view, the scene reads back.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { SHAPES } from '#components/code-player/views.ts';
import { replayOf } from '../sandbox/helpers.ts';
import { readBack } from './read-back.ts';

const OBJECTS = 9;
const FIELDS = ['left', 'right', 'next', 'prev', 'parent', 'kids', 'val', 'a', 'b', 'name'];
const MAKERS = [
  '{}',
  '{ val: 1 }',
  'new A()',
  'new A()',
  'new B()',
  '[]',
  '[]',
  '[0, 1]',
  'new Map()',
  'new Set()',
];
const ATOMS = [
  'null',
  '0',
  '1',
  '2',
  '"a"',
  '"b"',
  'true',
  '"Tides of the north and the south"',
  '[1, 2]',
  '[]',
];

const object = fc.nat(OBJECTS - 1).map((at) => `o${at}`);
const value = fc.oneof({ weight: 2, arbitrary: object }, fc.constantFrom(...ATOMS));
const field = fc.constantFrom(...FIELDS);
const program = fc
  .tuple(
    fc.array(fc.constantFrom(...MAKERS), { minLength: OBJECTS, maxLength: OBJECTS }),
    fc.array(fc.tuple(object, field, value), { minLength: 4, maxLength: 22, size: 'max' }),
    fc.array(object, { maxLength: OBJECTS, size: 'max' }),
  )
  .map(([makers, writes, drops]) =>
    [
      'class A { val = 5; left = null; right = null; }',
      'class B { name = "b"; kids = []; }',
      ...makers.map((maker, at) => `let o${at} = ${maker};`),
      ...writes.map(([to, key, held]) => {
        const maker = makers[Number(to.slice(1))];
        if (maker.startsWith('[')) return `${to}.push(${held});`;
        if (maker === 'new Map()') return `${to}.set("${key}", ${held});`;
        if (maker === 'new Set()') return `${to}.add(${held});`;
        return maker === 'new B()' && key !== 'parent' && key !== 'name'
          ? `${to}.kids.push(${held});`
          : `${to}.${key} = ${held};`;
      }),
      ...drops.map((name) => `${name} = null;`),
    ].join('\n'),
  );
const views = fc.dictionary(object, fc.constantFrom(...SHAPES));

test('the scene of a random heap reads back, at every step and in any view', async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(program, views, async (code, chosen) => {
      const replay = await replayOf(code);
      for (let step = OBJECTS; step <= replay.lastStep; step++)
        for (const one of [{}, chosen])
          for (const { shape } of readBack(replay, step, one)) seen.add(shape);
    }),
    { seed: 25, numRuns: Number(process.env.HEAPS ?? 150), endOnFailure: true },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(['linked', 'graph', 'list', 'map', 'set', 'record', 'bars', 'pile']),
  );
}, 120_000);
