import { button, expect, hydrate, press, test } from './book.ts';

const SCREENS = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];
const FIGURES = [
  ['/stages/step-by-step/', 'every-pane'],
  ['/stages/halving/', 'merge-sort'],
  ['/workbench/', 'workbench'],
];

const sizeOf = (all) =>
  all.first().evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

async function project(page, path, id) {
  // The window of a browser that is really in full screen cannot be resized.
  await page.addInitScript(() =>
    Object.defineProperty(document, 'fullscreenEnabled', { value: false }),
  );
  await page.goto(path);
  const figure = await hydrate(page, id);
  await button(figure, 'Full screen').click();
  await expect(page.locator('html')).toHaveClass(/presenting/);
  return figure;
}

for (const language of ['js', 'python', 'java'])
  for (const [path, id] of FIGURES)
    test(`${id} in ${language} can be read from the back of a room`, async ({ page }) => {
      const figure = await project(page, `${path}?language=${language}`, id);
      const code = figure.locator('[data-pane=code] .scroller');
      const lit = code.locator('[aria-current]').first();
      for (const screen of SCREENS) {
        await press(page, ...Array(4).fill('PageDown'));
        await page.setViewportSize(screen);
        await expect.poll(() => sizeOf(lit)).toBeGreaterThanOrEqual(screen.height / 38);
        expect(await sizeOf(figure.locator('.narration'))).toBeGreaterThan(screen.height / 38);
        // Merge sort is shown with its tree, and no stack.
        if (id !== 'merge-sort')
          expect(await sizeOf(figure.locator('.frame code'))).toBeGreaterThan(screen.height / 53);
        expect(await code.evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
        for (const part of [lit, ...(await figure.locator('.pane, .transport').all())])
          await expect(part).toBeInViewport({ ratio: 0.98 });
        for (const pane of await figure.locator('.pane').all()) {
          const { width, height } = await pane.boundingBox();
          expect(Math.min(width / screen.width, height / screen.height)).toBeGreaterThan(0.2);
        }
      }
    });

test('a lit line far down the code stays in view as the code grows, and wraps below its indent', async ({
  page,
}) => {
  await page.setViewportSize(SCREENS[0]);
  await page.goto('/workbench/?language=java');
  const figure = await hydrate(page, 'workbench');
  const lit = figure.locator('.code-line[aria-current]');
  while (!(await lit.textContent()).includes('return found')) await button(figure, 'Step').click();
  await button(figure, 'Full screen').click();
  await expect.poll(() => sizeOf(lit)).toBeGreaterThan(20);
  await expect(lit).toBeInViewport({ ratio: 0.98 });

  /** Where each row of a wrapped line starts, from its first letter on. */
  const starts = (lines) =>
    lines.filter({ hasText: 'trail.add' }).evaluate((line) => {
      const range = new Range();
      range.selectNodeContents(line);
      const boxes = [...range.getClientRects()];
      const last = boxes.filter(({ top }) => top === boxes.at(-1).top);
      return [boxes[0].left, Math.min(...last.map(({ left }) => left))].map(Math.round);
    });
  const [first, wrapped] = await starts(figure.locator('.code-line'));
  expect(wrapped - first).toBeGreaterThan(4 * 12);
  await lit.click();
  await expect(figure.locator('.cm-content')).toBeFocused();
  expect(await starts(figure.locator('.cm-line'))).toEqual([first, wrapped]);
});
