// Playing at top speed on a machine that cannot keep up. The tests supply the frames and the clock.
import { readFileSync } from 'node:fs';
import { button, expect, narration, open, slider, stepOf, test, hydrate } from './book.ts';
import { writeLink } from '#state/link.ts';
import { strayPixels } from './pictures.ts';

const DOOMED = { rows: 3, cols: 3, target: 10, step: 0, speed: 10 };
const fullPlayer = (page) => open(page, 'step-by-step', 'every-pane', DOOMED);
const canvas = (figure) => figure.locator('.board > canvas');

/** Presses Play. From then on a frame comes only when asked for, and seems to take `cost` ms. */
async function play(figure, cost) {
  await figure.page().evaluate((cost) => {
    const waiting = new Map();
    let [requests, frameTime, clock] = [1e6, 0, 0];
    performance.now = () => clock;
    window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    window.runFrame = async () => {
      const due = [...waiting.values()];
      waiting.clear();
      frameTime += 20;
      for (const callback of due) callback(frameTime);
      // Preact draws in a microtask, and the frame is over by the next task.
      await Promise.resolve();
      clock += cost;
      await new Promise((over) => setTimeout(over, 4));
    };
  }, cost);
  await button(figure, 'Play').click();
}

const frames = (figure, amount) =>
  figure.page().evaluate(async (left) => {
    while (left--) await window.runFrame();
  }, amount);

async function strain(figure) {
  await play(figure, 50);
  await expect(async () => {
    await frames(figure, 2);
    expect(await canvas(figure).count()).toBe(1);
  }).toPass({ intervals: [100], timeout: 15_000 });
}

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

test('a machine that keeps up draws the SVG, and a pane in every sixth frame', async ({ page }) => {
  const figure = await fullPlayer(page);
  await play(figure, 10);
  await frames(figure, 20);
  const { board, log } = await changesOver(figure, 25);
  expect([board, log]).toEqual([25, 5]);
  await expect(canvas(figure)).toHaveCount(0);
});

test('a slow machine draws the board in every frame, and the rest now and then', async ({
  page,
}) => {
  const figure = await fullPlayer(page);
  await strain(figure);
  // A frame of 50 ms overruns by 33, and earns a rest of 13 frames or so.
  const { board, log } = await changesOver(figure, 35);
  expect(board).toBe(35);
  expect([3, 4]).toContain(log);

  await button(figure, 'Pause').click();
  await expect(canvas(figure)).toHaveCount(0);
  await expect(slider(figure, 'Timeline')).toHaveValue(String(await stepOf(figure)));
});

test('controls answer at once between turns, and from the step on the board', async ({ page }) => {
  const figure = await fullPlayer(page);
  const shown = async () => Number(await slider(figure, 'Timeline').inputValue());
  const leaveBehind = async () => {
    while ((await shown()) === (await stepOf(figure))) await frames(figure, 1);
  };
  await strain(figure);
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

test('Save still has the island while a canvas shows it', async ({ page }) => {
  const figure = await fullPlayer(page);
  await strain(figure);
  await button(figure, 'Save').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(figure, 'Download SVG').click(),
  ]);
  const saved = readFileSync(await download.path(), 'utf8');
  expect(saved).toContain('h.6v.6h-.6z');
  expect(saved).not.toMatch(/display|class=/);
});

test('without its Worker, the canvas stays away and the SVG plays on', async ({ page }) => {
  const figure = await open(page, 'step-by-step', 'every-pane', { ...DOOMED, speed: 5 });
  await page.route(/worker[^/]*\.js$/, (route) => route.abort());
  await Promise.all([page.waitForEvent('requestfailed'), slider(figure, 'Speed').fill('10')]);
  await play(figure, 50);
  await frames(figure, 20);
  expect(await changesOver(figure, 25)).toEqual({ board: 25, log: 5 });
  await expect(canvas(figure)).toHaveCount(0);
});

test('coasts are left to the SVG', async ({ page }) => {
  const many = { islands: 8, minSize: 30, maxSize: 30, step: 0, speed: 10, coastSeed: 1 };
  const figure = await open(page, 'coastline', 'sandbox', many);
  await play(figure, 50);
  await frames(figure, 60);
  await expect(figure.locator('.sea-chart')).toBeVisible();
  await expect(canvas(figure)).toHaveCount(0);
});

/** The canvas looks as the SVG does once the player is paused at the same step. */
async function expectSamePicture(figure, browser) {
  const page = figure.page();
  // The Worker paints in frames of its own.
  for (const worker of page.workers())
    await worker.evaluate(async () => {
      for (let left = 5; left > 0; left--) await new Promise(requestAnimationFrame);
    });
  const onCanvas = await figure.locator('.board').screenshot();
  await button(figure, 'Pause').click();
  await expect(canvas(figure)).toHaveCount(0);
  const asSvg = await figure.locator('.board').screenshot();
  const density = await page.evaluate(() => devicePixelRatio);
  expect(await strayPixels(browser, [onCanvas, asSvg], 2 * density)).toBeLessThan(20);
}

const ISLETS = ['##..x...', '#...x..#', '........', '..x.....'].map((row) => row.padEnd(20, '.'));
const MAP = [...ISLETS, ...Array(12).fill('.'.repeat(20))].join('\n');

const SCENES = [
  ['a doomed search', '/stages/step-by-step/', 'every-pane', DOOMED],
  [
    'a sandbar',
    '/stages/step-by-step/',
    'every-pane',
    { ...DOOMED, rows: 4, cols: 4, target: 17, fromTip: true },
  ],
  [
    'islands, pits and a halo',
    '/playground/',
    'playground',
    { rows: 16, cols: 20, map: MAP, halo: true, islands: 8, minSize: 12 },
  ],
  ['treasure maps', '/stages/treasure-maps/', 'every-map', { size: 4 }],
];

for (const [name, path, id, state] of SCENES)
  for (const [colorScheme, deviceScaleFactor] of [
    ['light', 1],
    ['dark', 2],
  ] as const)
    test.describe(`${colorScheme}, at ${deviceScaleFactor}×`, () => {
      test.use({ colorScheme, deviceScaleFactor });
      test(`the canvas shows ${name} as the SVG does`, async ({ page, browser }) => {
        await page.goto(path + writeLink(id, { ...state, step: 0, speed: 10 }));
        const figure = await hydrate(page, id);
        await strain(figure);
        await frames(figure, 7);
        await expectSamePicture(figure, browser);
      });
    });

test('the canvas follows a new theme and a new size', async ({ page, browser }) => {
  const figure = await fullPlayer(page);
  await strain(figure);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 1000, height: 800 });
  await figure.scrollIntoViewIfNeeded();
  await frames(figure, 20);
  await expect(canvas(figure)).toHaveCount(1);
  await expectSamePicture(figure, browser);
});
