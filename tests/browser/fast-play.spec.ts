// Playing at top speed. The tests supply the frames.
import { button, expect, narration, open, slider, stepOf, test } from './book.ts';

const DOOMED = { rows: 3, cols: 3, target: 10, step: 0, speed: 10 };
const fullPlayer = (page) => open(page, 'step-by-step', 'every-pane', DOOMED);

/** Presses Play. From then on a frame comes only when asked for. */
async function play(figure) {
  await figure.page().evaluate(() => {
    const waiting = new Map();
    let requests = 1e6;
    let frameTime = 0;
    window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    window.runFrame = async () => {
      const due = [...waiting.values()];
      waiting.clear();
      frameTime += 20;
      for (const callback of due) callback(frameTime);
      // Preact draws in a microtask, and the frame is over by the next task.
      await new Promise((over) => setTimeout(over, 4));
    };
  });
  await button(figure, 'Play').click();
}

const frames = (figure, amount) =>
  figure.page().evaluate(async (left) => {
    while (left--) await window.runFrame();
  }, amount);

/** How many different steps the board and the log show over some frames. */
async function changesOver(figure, amount) {
  const said = [new Set(), new Set()];
  for (let frame = 0; frame < amount; frame++) {
    await frames(figure, 1);
    said[0].add(await stepOf(figure));
    said[1].add(await figure.locator('[data-pane=log] .pane-head').textContent());
  }
  return { board: said[0].size, log: said[1].size };
}

test('the board is drawn in every frame, and a pane in every fifth', async ({ page }) => {
  const figure = await fullPlayer(page);
  await play(figure);
  await frames(figure, 20);
  const { board, log } = await changesOver(figure, 26);
  expect([board, log]).toEqual([26, 6]);

  await button(figure, 'Pause').click();
  await expect(slider(figure, 'Timeline')).toHaveValue(String(await stepOf(figure)));
});

test('controls answer at once between turns, and from the step on the board', async ({ page }) => {
  const figure = await fullPlayer(page);
  const shown = async () => Number(await slider(figure, 'Timeline').inputValue());
  const leaveBehind = async () => {
    while ((await shown()) === (await stepOf(figure))) await frames(figure, 1);
  };
  await play(figure);
  await leaveBehind();
  await slider(figure, 'Speed').fill('9');
  await expect(slider(figure, 'Speed')).toHaveAttribute('aria-valuetext', '9');
  expect(await shown()).toBe(await stepOf(figure));

  await slider(figure, 'Rows').fill('2');
  await expect(narration(figure)).toContainText('The island starts as its seed cell');

  await leaveBehind();
  const reached = await stepOf(figure);
  await button(figure, 'Step').click();
  await expect(slider(figure, 'Timeline')).toHaveValue(String(reached + 1));
});
