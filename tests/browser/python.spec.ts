import { expect, test } from './book.ts';
import { open, run } from './workbench.ts';
test('runs', async ({ page }) => {
  page.on('console', (m) => console.log(m.text()));
  const f = await open(page, { language: 'python', code: 'def f(n):\n  return 0 if n==0 else sum(f(n-1) for _ in [1])+1', call: 'f(990)' });
  await run(f, 'returned');
  await expect(f).toHaveAttribute('data-result', '990');
});
