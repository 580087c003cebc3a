import { writeLink } from '#state/link.ts';
import { expect, hydrate, test } from '../browser/book.ts';
import { median, report } from './report.ts';
import { timeRun } from './time-run.ts';

const FIB = `def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)
`;

/** What `exec` runs has none of the recorder's hooks. */
const CODE = `${FIB}
def fill(ocean, row, col):
    if not (0 <= row < len(ocean) and 0 <= col < len(ocean[0])) or ocean[row][col] != 0:
        return 0
    ocean[row][col] = 1
    return (1 + fill(ocean, row - 1, col) + fill(ocean, row + 1, col)
              + fill(ocean, row, col - 1) + fill(ocean, row, col + 1))

def bare():
    names = {}
    exec('''${FIB}
import sys
events = 0
def count(frame, event, arg):
    global events
    events += 1
    return count
sys.settrace(count)
fib(26)
sys.settrace(None)
''', names)
    return names['events']
`;

test('a step of Python', async ({ page }) => {
  const state = { language: 'python', code: CODE, call: '0' };
  await page.goto(`/workbench/${writeLink('workbench', state)}`);
  const figure = await hydrate(page, 'workbench');
  const seconds = (await timeRun(figure)) / 1000;
  report('Starting Python', 'from this machine, with nothing kept', seconds, ' s');

  const sides = [
    { call: 'bare()', count: 'data-result' },
    { call: 'fib(20)', count: 'data-steps' },
    { call: '[fill([[0] * 30 for _ in range(20)], 0, 0) for _ in range(9)]', count: 'data-steps' },
  ].map((side) => ({ ...side, times: [] }));
  for (const { call, count, times } of Array(5).fill(sides).flat()) {
    await figure.getByRole('textbox', { name: 'Call' }).fill(call);
    const time = await timeRun(figure);
    await expect(figure).toHaveAttribute('data-outcome', 'returned');
    times.push((1000 * time) / Number(await figure.getAttribute(count)));
  }
  const [bare, fib, fill] = sides.map(({ times }) => median(times));
  for (const [name, time, atMost] of [
    ['fib', fib, 25],
    ['a flood fill', fill, 60],
  ]) {
    const detail = `${time.toPrecision(3)} µs against ${bare.toPrecision(2)}`;
    report(`Recording a step of ${name} in Python, against a bare hook`, detail, time / bare, '×', {
      atMost,
    });
  }
});
