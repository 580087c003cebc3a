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

/** Over three seconds: the frames a second, those with a new board, and those with a new log. */
async function watchFrames(figure) {
  const { from, to, frames } = await figure.locator('.player').evaluate(async (player) => {
    const log = player.querySelector('[data-pane=log] .pane-head');
    const canvases = player.getElementsByTagName('canvas');
    await new Promise(requestAnimationFrame);
    const from = Date.now();
    const frames = [];
    while (Date.now() - from < 3000) {
      await new Promise(requestAnimationFrame);
      frames.push({ step: player.dataset.step, log: log.textContent, svg: canvases.length === 0 });
    }
    return { from, to: Date.now(), frames };
  });
  const changes = (part) =>
    frames.filter((frame, at) => at > 0 && frame[part] !== frames[at - 1][part]);
  // A step that goes to the canvas counts only if the Worker has painted it.
  let boards = changes('step').filter(({ svg }) => svg).length;
  for (const worker of figure.page().workers()) {
    const times = await worker.evaluate(() => self.pictures ?? []);
    boards += times.filter((time) => time > from && time <= to).length;
  }
  const seconds = (to - from) / 1000;
  return {
    all: frames.length / seconds,
    board: boards / seconds,
    log: changes('log').length / seconds,
  };
}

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
    const offered = (await watchFrames(figure)).all;
    page.on('worker', countPictures);
    await button(figure, 'Play').click();
    const spells = [];
    for (let round = 0; round < 3; round++) spells.push(await watchFrames(figure));
    const shares = spells.map(({ board }) => (100 * board) / offered);
    const panes = median(spells.map(({ log }) => log));
    const detail = `spells of ${shares.map(Math.round).join(', ')}% of ${offered.toFixed(1)} a second; the other panes ${panes.toFixed(1)} times a second`;
    report(`Frames painted, ${name} entries, CPU slowed ${rate}×`, detail, median(shares), '%', {
      atLeast: 90,
    });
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
