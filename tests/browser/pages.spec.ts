// Holds for every page, and finds new ones by itself.
import { gzipSync } from 'node:zlib';
import {
  builtPages,
  copyLink,
  expect,
  expectAccessible,
  PHONE,
  settled,
  test,
  wake,
} from './book.ts';

const SCRIPT_BUDGET = 80_000;

// The rules that a narrow screen or a dark theme can break.
const OF_LOOKS = [
  'color-contrast',
  'target-size',
  'scrollable-region-focusable',
  'link-in-text-block',
];

const idsOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map(({ id }) => id));

const wakeAll = (page) =>
  page.locator('[data-widget], [data-question], [data-exercise]').evaluateAll(async (figures) => {
    for (const figure of figures) {
      figure.closest('details')?.setAttribute('open', '');
      figure.scrollIntoView();
      while (!figure.hasAttribute('data-awake')) await new Promise(requestAnimationFrame);
    }
  });

/** Scrubs each player from end to end, and gives the heights that its figure takes. */
function playerHeights(page) {
  return page.locator('figure:has(.player)').evaluateAll(async (figures) => {
    const heights = {};
    for (const figure of figures) {
      const scrubber = figure.querySelector('.scrubber input');
      const seen = new Set();
      for (let part = 0; part <= 12; part++) {
        scrubber.value = Math.round((scrubber.max * part) / 12);
        scrubber.dispatchEvent(new Event('input'));
        await Promise.resolve();
        seen.add(figure.offsetHeight);
      }
      heights[figure.id] = [...seen];
    }
    return heights;
  });
}

const jumping = (heights) => Object.entries(heights).filter(([, seen]) => seen.length > 1);

/** What a figure shows, less the passing remarks that a link does not carry. */
const pictureOf = (figure) =>
  figure.locator('.figure-body').evaluate((body) => [
    ...Array.from(body.querySelectorAll('svg:not(.icon) path:not(.flash *)'), (path) =>
      // A checksum, because a coast is pages long in a report.
      Array.from(path.getAttribute('d') ?? '').reduce(
        (sum, char) => (sum * 31 + char.charCodeAt(0)) | 0,
        0,
      ),
    ),
    ...Array.from(body.querySelectorAll('input'), (input) =>
      /radio|checkbox/.test(input.type) ? input.checked : input.value,
    ),
    body.querySelector('.player')?.dataset.step,
  ]);

const tried = new Set();

for (const { path, html } of builtPages()) {
  test(`${path} on a laptop is accessible, light, and steady`, async ({ page }) => {
    const scripts = [];
    page.on(
      'response',
      (response) => response.url().endsWith('.js') && scripts.push(response.body()),
    );
    await page.goto(path);
    await wakeAll(page);
    await expectAccessible(page);

    const inline = await page.locator('script:not([src])').allTextContents();
    const sizes = [inline.join(''), ...(await Promise.all(scripts))].map(
      (source) => gzipSync(source).length,
    );
    if (path !== '/playground/')
      expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(SCRIPT_BUDGET);

    const ids = await idsOf(page, '[id]');
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
    const tooTall = await page
      .locator('figure')
      .evaluateAll((all) =>
        all.filter((figure) => figure.offsetHeight > innerHeight).map(({ id }) => id),
      );
    expect(tooTall).toEqual([]);
    expect(jumping(await playerHeights(page))).toEqual([]);
  });

  test.describe(() => {
    test.use(PHONE);
    test(`${path} on a phone, in the dark, is accessible and steady`, async ({ page }) => {
      await page.goto(path);
      await wakeAll(page);
      await expectAccessible(page, { rules: OF_LOOKS });
      expect(jumping(await playerHeights(page))).toEqual([]);
    });
  });

  // Each widget is tried once, on the first page that has it.
  const figures = Array.from(html.matchAll(/<figure id="([^"]+)"[^>]* data-widget="(\w+)"/g));
  const oneOfEach = figures
    .filter(([, , widget]) => !tried.has(widget) && tried.add(widget))
    .map(([, id]) => id);

  if (oneOfEach.length > 0)
    test(`${path} gives each widget a link that restores it, and a Reset`, async ({
      page,
      browser,
    }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.goto(path);
      const elsewhere = await (
        await browser.newContext({ viewport: page.viewportSize(), reducedMotion: 'reduce' })
      ).newPage();
      for (const id of oneOfEach) {
        const figure = await wake(page, id);
        const before = await pictureOf(figure);
        // Use whatever the figure has, so that its state is no longer the default.
        const body = figure.locator('.figure-body');
        for (const control of await body
          .locator(
            '.board[tabindex], input[type=range]:enabled, .button:has(.icon-dice), .meddling .button',
          )
          .all()) {
          const isRange = (await control.getAttribute('type')) === 'range';
          const atLeast =
            isRange && (await control.inputValue()) === (await control.getAttribute('min'));
          if (await control.evaluate((element) => element.matches('.board')))
            for (const key of ['ArrowUp', 'Enter', 'ArrowUp']) await control.press(key);
          await control.press(isRange ? (atLeast ? 'ArrowRight' : 'ArrowLeft') : 'Enter');
          await settled(figure);
        }
        for (const field of await body.locator('.text-field input').all()) await field.fill('1');
        const changed = await pictureOf(figure);
        expect(changed, id).not.toEqual(before);

        await elsewhere.goto(await copyLink(figure));
        await expect(elsewhere.locator(`#${id}`)).toBeInViewport();
        await expect
          .poll(() => pictureOf(elsewhere.locator(`#${id}`)), { message: id })
          .toEqual(changed);

        await figure.locator('.figure-tools .button').first().click();
        await expect.poll(() => pictureOf(figure), { message: id }).toEqual(before);
      }
      await elsewhere.context().close();
    });

  if (!path.startsWith('/stages/')) continue;

  test(`${path} is a whole chapter`, () => {
    expect(html.match(/<figure [^>]*data-widget=/g).length).toBeGreaterThanOrEqual(4);
    expect(html.match(/ data-question=/g).length).toBeGreaterThanOrEqual(2);
    expect(html).toContain('id="recap"');
  });
}
