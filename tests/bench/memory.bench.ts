import { expect, test } from '@playwright/test';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { growIsland, makeOcean, Random, record, Trace } from '#engine/index.ts';
import { report } from './report.ts';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

async function bytesInUse() {
  // Buffers are freed some time after a collection.
  for (let round = 0; round < 3; round++) await setTimeout(50, collect());
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

test('the memory of a trace at the step limit', async () => {
  const plan = { ocean: makeOcean(3, 4), seed: { row: 0, col: 0 }, target: 13 };
  const before = await bytesInUse();
  const trace = new Trace(
    record((tracer) => growIsland({ ...plan, random: new Random(1) }, tracer)),
  );
  // Reading it builds the indexes that a player uses.
  for (let step = 0; step < trace.length; step += 97)
    void [trace.event(step), trace.stackAt(step), trace.cellsAt(step)];
  expect(trace.count('add') + trace.count('backtrack')).toBe(150_000);
  expect(trace.stepsLabelled(['add', 'backtrack'])).toHaveLength(150_000);
  const megabytes = ((await bytesInUse()) - before) / 1e6;
  report('Memory, 150,000 entries', `${trace.length} events`, megabytes, ' MB', { atMost: 20 });
});
