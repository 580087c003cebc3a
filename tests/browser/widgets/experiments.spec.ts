import { expect, narration, settled, test, hydrate } from '../book.ts';

for (const [slug, ids] of [
  ['sandbars', ['where-it-sticks', 'two-hundred-races']],
  ['treasure-maps', ['tries', 'fairness']],
])
  test(`the experiments of ${slug} show progress, and can be cancelled`, async ({ page }) => {
    await page.goto(`/stages/${slug}/`);
    for (const id of ids) {
      const figure = await hydrate(page, id);
      // Cancelled from within the page, so that a slow test cannot let the run finish first.
      await figure.getByRole('button', { name: /^Run/ }).click();
      await figure.evaluate(async (element) => {
        while (element.querySelector('progress').value === 0)
          await new Promise(requestAnimationFrame);
        element.querySelector('.experiment button').click();
      });
      await settled(figure);
      const share = await figure.getByRole('progressbar').evaluate(({ position }) => position);
      expect(share, id).toBeGreaterThan(0);
      expect(share, id).toBeLessThan(1);
      await expect(narration(figure)).toContainText(/\d/);
    }
  });
