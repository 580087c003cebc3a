import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { growIsland, makeOcean, Random, record } from '#engine/index.ts';
import { at, traceOf } from './helpers.ts';

const doomed = (rows, cols, extra?) => (tracer) =>
  growIsland({ ocean: makeOcean(rows, cols), seed: at(0, 0), target: 50, ...extra }, tracer);

describe('a trace', () => {
  test('gives a return a step of its own, inside the call, with its value', () => {
    const trace = traceOf(doomed(1, 2));
    const told = Array.from(
      { length: trace.length },
      (_, step) => `${trace.stackAt(step).length} ${trace.event(step).label}`,
    );
    expect(told).toEqual([
      '0 seed',
      '1 grow',
      '1 check',
      '1 list',
      '1 add',
      '1 recurse',
      '2 grow',
      '2 check',
      '2 list',
      '2 stuck',
      '1 backtrack',
      '1 stuck',
      '0 failed',
    ]);
    expect(trace.event(9)).toMatchObject({ kind: 'return', value: false });
  });

  test('agrees, at any step, with playing it from the start', () => {
    // Long enough to cross several checkpoints.
    const trace = traceOf(doomed(3, 3, { random: new Random(5) }));
    const island = [];
    const stack = [];
    const expected = Array.from({ length: trace.length }, (_, step) => {
      const { kind, label, cell } = trace.event(step);
      if (label === 'seed' || label === 'add') island.push(cell);
      if (label === 'backtrack') island.pop();
      if (kind === 'call') stack.push(step);
      const now = { island: [...island], stack: [...stack] };
      if (kind === 'return') stack.pop();
      return now;
    });
    fc.assert(
      fc.property(fc.nat(trace.length - 1), (step) => {
        const standing = trace.cellsAt(step).filter(({ label }) => label !== 'backtrack');
        expect({
          island: standing.map(({ cell }) => cell),
          stack: trace.stackAt(step).map(({ start }) => start),
        }).toEqual(expected[step]);
      }),
      { numRuns: 500 },
    );
  });

  test('keeps each call’s own candidates, whatever later calls list', () => {
    const trace = traceOf(doomed(2, 2));
    const step = trace.stepsLabelled(['list'])[2];
    const lists = trace
      .stackAt(step)
      .map((call) => trace.eventsOf(call, step).find(({ label }) => label === 'list').value);
    expect(lists).toEqual([[at(0, 1), at(1, 0)], [at(1, 0), at(1, 1)], [at(1, 1)]]);
  });

  test('links each call to its children', () => {
    const trace = traceOf(doomed(2, 2));
    const shape = (call) => `(${trace.children(call).map(shape).join('')})`;
    expect(shape(trace.call(0))).toBe('(((())(()))((())(())))');
  });

  test('cut off by a budget is the beginning of the whole', () => {
    const whole = traceOf(doomed(2, 3));
    const part = traceOf(doomed(2, 3), 100);
    expect([whole.complete, part.complete, part.length]).toEqual([true, false, 100]);
    expect(part.event(99)).toEqual(whole.event(99));
    expect(part.returnOf(part.call(0))).toBeNull();
  });

  test('at the step limit holds 150,000 entries, in under 20 MB', () => {
    const data = record(doomed(3, 4, { random: new Random(1) }));
    const columns = [...Object.values(data.events), ...Object.values(data.calls)];
    expect(data.events.cell.filter((cell) => cell !== -1)).toHaveLength(1 + 150_000);
    expect(
      columns.reduce((sum, { byteLength }) => sum + byteLength, 2 * data.values.join('').length),
    ).toBeLessThan(20e6);
  });
});
