import { button, open, slider, test } from '../browser/book.ts';

/** Gives a slider a new value in each frame, and reports the frames a second that result. */
const drag = (control) =>
  control.evaluate(async (input) => {
    const frames = 120;
    const start = performance.now();
    for (let frame = 0; frame < frames; frame++) {
      input.value = Number(input.min) + (input.max - input.min) * ((frame * 0.618) % 1);
      input.dispatchEvent(new Event('input'));
      await new Promise(requestAnimationFrame);
    }
    return ((1000 * frames) / (performance.now() - start)).toFixed(0);
  });

test('scrubbing and playing, with every pane open', async ({ page }) => {
  for (const [name, state] of [
    ['134 entries', { rows: 2, cols: 3, target: 7 }],
    ['150,000 entries', { rows: 3, cols: 4, target: 13 }],
  ]) {
    await page.goto('about:blank');
    const figure = await open(page, 'step-by-step', 'every-pane', { ...state, step: 0, speed: 10 });
    console.log(
      `seeking far in each frame, ${name}: ${await drag(slider(figure, 'Timeline'))} frames a second`,
    );
    await slider(figure, 'Timeline').press('Home');
    await button(figure, 'Play').click();
    const rate = await page.evaluate(async () => {
      const start = performance.now();
      for (let frame = 0; frame < 180; frame++) await new Promise(requestAnimationFrame);
      return (180_000 / (performance.now() - start)).toFixed(0);
    });
    console.log(`playing at speed 10, ${name}: ${rate} frames a second`);
  }
});

test('dragging Roughness, with eight islands of 40 cells', async ({ page }) => {
  const figure = await open(page, 'coastline', 'sandbox', {
    islands: 8,
    minSize: 40,
    maxSize: 40,
    randomSeed: 3,
    step: 'end',
    coastSeed: 1,
  });
  for (const passes of ['3', '4', '5']) {
    await slider(figure, 'Subdivision passes').fill(passes);
    const drawn = `${await figure.locator('.cost dd').first().textContent()} islands, ${await figure.locator('[data-pane=board] .pane-head > :last-child').textContent()}`;
    console.log(
      `Roughness, ${passes} passes (${drawn}): ${await drag(slider(figure, 'Roughness'))} frames a second`,
    );
  }
});
