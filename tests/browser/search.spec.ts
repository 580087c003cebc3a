import { button, expect, press, test } from './book.ts';

const results = (page) => page.locator('dialog a');
const told = (page) => page.locator('dialog').getByRole('status');

async function search(page, query) {
  // A page has its address before its script listens for the keys.
  await page.waitForLoadState();
  await press(page, 'ControlOrMeta+k');
  await page.getByRole('searchbox').fill(query);
}

test('search works by keyboard, and a term is looked up in place or in the glossary', async ({
  page,
}) => {
  await page.goto('/stages/xonix/');
  await press(page, 'ControlOrMeta+k');
  await page.keyboard.type('<i>zzzq');
  await expect(page.locator('dialog').getByRole('status')).toHaveText(
    'Nothing was found for “<i>zzzq”.',
  );
  await page.getByRole('searchbox').fill('memoisation');
  await expect(page.locator('dialog mark').first()).toContainText('memoisation');
  await press(page, 'ArrowDown');
  await expect(results(page).first()).toBeFocused();
  await press(page, 'ArrowDown', 'Enter');
  await expect(page).toHaveURL(/pits\/#the-price-of-saying-no$/);

  await button(page, 'seed cell').first().click();
  await page.locator('.term-note:visible').getByRole('link', { name: 'Glossary' }).click();
  await expect(page.locator('section:has(:target)')).toContainText(/^\s*seed cell.*Stage 1/s);
});

test('every term finds its own glossary entry first', async ({ page }) => {
  await page.goto('/glossary/');
  const terms = await page
    .locator('.glossary h2')
    .evaluateAll((all) => all.map(({ id, textContent }) => [id, textContent]));
  expect(terms.length).toBeGreaterThan(70);
  await button(page, 'Search the book').click();
  for (const [id, term] of [...terms, ['term-call-stack', 'Call stacks']]) {
    await page.getByRole('searchbox').fill(term);
    await expect(results(page).first(), term).toHaveAttribute('href', `/glossary/#${id}`);
  }
});

test('a word that the book lacks finds nothing, and a half-typed one is found', async ({
  page,
}) => {
  await page.goto('/');
  for (const [lacking, found, marked] of [
    ['xylophone', 'recursi', /^recurs/i],
    ['penguin', 'copying', /^cop/i],
    ['stack forestry', 'listCandidates', /listCandidates/],
  ]) {
    await search(page, lacking);
    await expect(told(page)).toHaveText(`Nothing was found for “${lacking}”.`);
    await search(page, found);
    await expect(page.locator('dialog mark').first()).toHaveText(marked);
  }
});

test('Enter opens the first result of what was just typed', async ({ page }) => {
  await page.goto('/');
  await search(page, 'base case');
  await press(page, 'Enter');
  await expect(page).toHaveURL('/glossary/#term-base-case');

  await search(page, 'pit');
  await expect(results(page).first()).toBeVisible();
  await press(page, 'ControlOrMeta+a');
  await page.keyboard.type('call stack\n');
  await expect(page).toHaveURL('/glossary/#term-call-stack');
});

test('a search that could not run says so, and works once it can', async ({ page, context }) => {
  await page.goto('/');
  await context.setOffline(true);
  await search(page, 'pit');
  await expect(told(page)).toContainText('did not run: the book cannot be reached');
  await context.setOffline(false);

  for (const missing of ['pagefind.js*', 'index/*', 'fragment/*']) {
    await page.reload();
    await context.route(`**/pagefind/js/${missing}`, (route) => route.abort());
    await search(page, 'pit');
    await expect(told(page)).toContainText('did not run: one of the book’s files did not load');
    await context.unrouteAll();
    await press(page, 'Enter');
    await expect(page).toHaveURL('/glossary/#term-pit');
    await page.goto('/');
  }
});
