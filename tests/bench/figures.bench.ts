import { builtPages, button, open, scriptBytes, slider, test } from '../browser/book.ts';
import { median, ms, report } from './report.ts';

// Doomed searches, in ponds one cell too small.
const SHORT = { rows: 2, cols: 4, target: 9 }; // 1,074 entries
const LONG = { rows: 3, cols: 4, target: 13 }; // stopped at 150,000

// Tall enough that every pane is on the screen.
test.use({ viewport: { width: 1280, height: 900 } });

const fullPlayer = (page, pond) =>
  open(page, 'step-by-step', 'every-pane', { ...pond, step: 0, speed: 10 });

/** Gives a slider scattered values. Each time runs from the input to the end of its frame. */
const scatter = (control, times) =>
  control.evaluate(async (input, times) => {
    const taken = [];
    for (let turn = 0; turn < times; turn++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      input.value = Number(input.min) + (input.max - input.min) * ((start * 0.618) % 1);
      input.dispatchEvent(new Event('input'));
      // A message posted from a frame's callback arrives once the frame has been painted.
      const { port1, port2 } = new MessageChannel();
      await new Promise((painted) => {
        port1.onmessage = painted;
        port2.postMessage(null);
      });
      taken.push(performance.now() - start);
    }
    return taken;
  }, times);

/** Makes a Worker count the pictures that it paints. Each begins by clearing the canvas. */
const countPictures = (worker) =>
  worker.evaluate(() => {
    const pen = OffscreenCanvasRenderingContext2D.prototype;
    const { clearRect } = pen;
    self.pictures = [];
    pen.clearRect = function (...area) {
      self.pictures.push(Date.now());
      clearRect.apply(this, area);
    };
  });

const framesOffered = (page) =>
  page.evaluate(async () => {
    const start = await new Promise(requestAnimationFrame);
    let [now, frames] = [start, 0];
    for (; now - start < 3000; frames++) now = await new Promise(requestAnimationFrame);
    return (1000 * frames) / (now - start);
  });

/** From a press of Play to the last step: when the SVG changed, and how often the log did. */
const watchRun = (figure) =>
  figure.locator('.player').evaluate(async (player) => {
    const last = player.querySelector('[aria-label=Timeline]').max;
    const log = player.querySelector('[data-pane=log] .pane-head');
    const canvases = player.getElementsByTagName('canvas');
    await new Promise((pressed) => player.addEventListener('click', pressed));
    const run = { from: Date.now(), drawn: [], logs: 0 };
    for (let before = { step: '0', log: log.textContent }; before.step !== last;) {
      await new Promise(requestAnimationFrame);
      const now = { step: player.dataset.step, log: log.textContent };
      if (now.step !== before.step && canvases.length === 0) run.drawn.push(Date.now());
      if (now.log !== before.log) run.logs++;
      before = now;
    }
    return { ...run, to: Date.now() };
  });

test('seeking', async ({ page }) => {
  const times = [[], []];
  for (const side of [0, 1, 0, 1, 0, 1]) {
    await page.goto('about:blank');
    const figure = await fullPlayer(page, [SHORT, LONG][side]);
    times[side].push(...(await scatter(slider(figure, 'Timeline'), 90)).slice(30));
  }
  const [short, long] = times.map(median);
  const detail = `${ms(long)} against ${ms(short)}`;
  report('Seeking, 150,000 entries against 1,074', detail, long / short, '×', { atMost: 2 });
});

for (const [name, pond, rate] of [
  ['150,000', LONG, 1],
  ['150,000', LONG, 4],
  ['1,074', SHORT, 4],
])
  test(`playing ${name} entries, slowed ${rate}×`, async ({ page }) => {
    const figure = await fullPlayer(page, pond);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate });
    const offered = await framesOffered(page);
    await Promise.all(page.workers().map(countPictures));
    const [{ from, to, drawn, logs }] = await Promise.all([
      watchRun(figure),
      button(figure, 'Play').click(),
    ]);
    // A step that goes to the canvas counts only if the Worker has painted it.
    for (const worker of page.workers())
      drawn.push(...(await worker.evaluate(() => self.pictures)));
    const shareUntil = (end) =>
      (100 * drawn.filter((time) => time <= end).length) / ((offered * (end - from)) / 1000);
    const detail = [
      `of ${offered.toFixed(1)} a second, over ${((to - from) / 1000).toFixed(0)} s`,
      `${shareUntil(from + 3000).toFixed(0)}% in the first 3 s`,
      `the other panes ${((1000 * logs) / (to - from)).toFixed(1)} times a second`,
    ].join('; ');
    const what = `Frames with a new board, ${name} entries, CPU slowed ${rate}×`;
    report(what, detail, shareUntil(to), '%', { atLeast: 90 });
  });

test('dragging Roughness', async ({ page }) => {
  const map = { islands: 8, minSize: 40, maxSize: 40, randomSeed: 3, step: 'end', coastSeed: 1 };
  const figure = await open(page, 'coastline', 'sandbox', map);
  const time = median((await scatter(slider(figure, 'Roughness'), 120)).slice(30));
  report('Redrawing coasts', 'eight islands of 40 cells', time, ' ms');
});

test('script', async ({ page }) => {
  const stages = [];
  for (const { path } of builtPages().filter(({ path }) => path.startsWith('/stages/')))
    stages.push({ path, bytes: await scriptBytes(page, path) });
  const [heaviest, lightest] = [0, -1].map((at) => stages.sort((a, b) => b.bytes - a.bytes).at(at));
  const detail = `${heaviest.path}; ${lightest.path} has ${(lightest.bytes / 1000).toFixed(1)} KB`;
  report('Script on the heaviest stage', detail, heaviest.bytes / 1000, ' KB', { atMost: 80 });
});
