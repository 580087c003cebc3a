import { readFileSync } from 'node:fs';
import { writeLink } from '#state/link.ts';
import { expect, hydrate, slider, test } from '../browser/book.ts';
import { median, ms, report } from './report.ts';
import { scatter } from './scrub.ts';
import { timeRun } from './time-run.ts';

const example = (file) => readFileSync(`content/examples/${file}.js`, 'utf8');
const fib = (n) => ({ code: example('fibonacci'), call: `fib(${n})` });
const SHORT = fib(15);
const LONG = fib(20);
const fill = (times) => ({
  code: example('flood-fill'),
  call: `for (let n = 0; n < ${times}; n++) fill(Array.from({ length: 20 }, () => Array(30).fill(0)), 0, 0);`,
});

async function openWorkbench(page, program) {
  await page.goto('about:blank');
  await page.goto(`/workbench/${writeLink('workbench', program)}`);
  return hydrate(page, 'workbench');
}

test('a step and a seek', async ({ page }) => {
  const sides = [SHORT, LONG, fill(1)].map((program) => ({ program, run: [], step: [], seek: [] }));
  for (const side of [...sides, ...sides, ...sides]) {
    const figure = await openWorkbench(page, side.program);
    await timeRun(figure);
    const time = await timeRun(figure);
    await expect(figure).toHaveAttribute('data-outcome', 'returned');
    side.steps = Number(await figure.getAttribute('data-steps'));
    side.run.push((1000 * time) / side.steps);
    side.step.push(...(await scatter(slider(figure, 'Timeline'), 90, true)).slice(30));
    side.seek.push(...(await scatter(slider(figure, 'Timeline'), 90)).slice(30));
  }
  const [short, long, flood] = sides;
  function compare(what, kind, side, atMost) {
    const [a, b] = [side, short].map((one) => median(one[kind]));
    const times = `${ms(a)} against ${ms(b)}${kind === 'run' ? ', for 1,000' : ''}`;
    report(what, `${side.steps} and ${short.steps} steps; ${times}`, a / b, '×', { atMost });
  }
  compare('Recording a step, long run against short', 'run', long, 1.5);
  compare('Showing a step, long run against short', 'step', long, 1.5);
  compare('Seeking, long run against short', 'seek', long, 2);
  compare('Recording a step, flood fill against fib', 'run', flood, 3);
  compare('Showing a step, flood fill against fib', 'step', flood, 3);
});

test('the memory of a full recording', async ({ page }) => {
  const devTools = await page.context().newCDPSession(page);
  async function bytesInUse() {
    for (let round = 0; round < 3; round++) await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
    return usedSize + backingStorageSize;
  }
  for (const [name, program, short] of [
    ['fib', fib(21), 'fib(3)'],
    ['flood fills', fill(10), 'fill([[0, 0]], 0, 0)'],
  ]) {
    // A short run comes first, so that the player's own code is not counted.
    const figure = await openWorkbench(page, { ...program, call: short });
    await timeRun(figure);
    await scatter(slider(figure, 'Timeline'), 30);
    const before = await bytesInUse();
    await figure.getByRole('textbox', { name: 'Call' }).fill(program.call);
    await timeRun(figure);
    await scatter(slider(figure, 'Timeline'), 30);
    const steps = await slider(figure, 'Timeline').getAttribute('max');
    const megabytes = ((await bytesInUse()) - before) / 1e6;
    report(`Memory of a recording, ${name}`, `${steps} steps`, megabytes, ' MB', { atMost: 10 });
  }
});

const tree = (size) => ({
  code: `const build = (low, high, mid = (low + high) >> 1) =>
  low > high ? null : { key: mid, left: build(low, mid - 1), right: build(mid + 1, high) };
function total(node) {
  if (node === null) return 0;
  return total(node.left) + node.key + total(node.right);
}
const root = build(1, ${size});`,
  call: 'total(root)',
});
const graph = (size) => ({
  code: `const graph = Array.from({ length: ${size} }, (_, n) => [(n * 2 + 1) % ${size}, (n * 3 + 2) % ${size}]);
const visited = new Set();
function walk(node) {
  visited.add(node);
  for (const next of graph[node]) if (!visited.has(next)) walk(next);
}`,
  call: 'walk(0)',
});

test('a step with a tree or a graph', async ({ page }) => {
  const sides = [SHORT, tree(200), tree(2000), graph(50), graph(500)].map((program) => ({
    program,
    step: [],
  }));
  for (const side of [...sides, ...sides]) {
    const figure = await openWorkbench(page, side.program);
    await timeRun(figure);
    side.step.push(...(await scatter(slider(figure, 'Timeline'), 90, true)).slice(30));
  }
  const [short, tree200, tree2000, graph50, graph500] = sides.map(({ step }) => median(step));
  const compare = (what, a, b, atMost) =>
    report(`Showing a step, ${what}`, `${ms(a)} against ${ms(b)}`, a / b, '×', { atMost });
  compare('tree of 200 against fib', tree200, short, 3);
  compare('tree of 2,000 against 200', tree2000, tree200, 2);
  compare('graph of 50 against fib', graph50, short, 3);
  compare('graph of 500 against 50', graph500, graph50, 2);
});
