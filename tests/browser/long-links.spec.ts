import { button, copyLink, expect, open, test, writeCode } from './book.ts';

test('a link that would not open is not copied, and the reader is told why', async ({ page }) => {
  const exercise = await open(page, 'recursion', 'cells-to-shore');
  await writeCode(exercise, `// ${'島'.repeat(5000)}`);
  const sound = await copyLink(exercise);
  for (const [comment, why] of [
    ['島'.repeat(7000), /it has 28\d+ characters, and the limit is 24000/],
    ['x'.repeat(17_000), /code must be text of at most 16000 characters/],
  ]) {
    await writeCode(exercise, `// ${comment}`);
    await button(exercise, 'Copy link').click();
    await expect(exercise.getByText(/^No link was made/)).toHaveText(why);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(sound);
  }
});

test('nor is it offered for embedding', async ({ page }) => {
  // This link just fits. The figure's own adds the fields that it leaves out.
  const map = `..${' '.repeat(17_930)}..`;
  const figure = await open(page, 'archipelago', 'sandbox', { rows: 2, cols: 2, map });
  await button(figure, 'Embed').click();
  await expect(figure.getByRole('alert')).toContainText('No link was made');
  await expect(figure.locator('textarea')).toHaveCount(0);
});
