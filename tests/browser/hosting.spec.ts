import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { writeLink } from '../../src/state/link.ts';
import { builtPages, button, copyLink, expect, narration, serve, test, wake } from './book.ts';

/** Each address in the built pages that leads to no file, or to no id in it. */
function brokenLinks(folder, base) {
  const broken = [];
  for (const { path, html } of builtPages(folder)) {
    for (const [, address] of html.matchAll(
      / (?:href|src|component-url|renderer-url)="(?!https?:|data:)([^"]*)"/g,
    )) {
      const { pathname, hash } = new URL(address, `http://site${base}${path.slice(1)}`);
      const file = `${folder}/${pathname.slice(base.length).replace(/(^|\/)$/, '$1index.html')}`;
      const found = pathname.startsWith(base) && existsSync(file);
      const id = decodeURIComponent(/^#(?:figure=)?([^&]*)/.exec(hash)?.[1] ?? '');
      if (!found || (id && !readFileSync(file, 'utf8').includes(` id="${id}"`)))
        broken.push(`${path}: ${address}`);
    }
  }
  return broken;
}

test('every link leads to a page, and to a place on it', () => {
  expect(builtPages().length).toBeGreaterThan(5);
  expect(brokenLinks('dist', '/')).toEqual([]);
});

test('the book works under a sub-path', async ({ page }, testInfo) => {
  test.slow();
  const [folder, base] = [testInfo.outputPath('site'), '/courses/cs1/'];
  execFileSync(
    process.execPath,
    ['node_modules/astro/bin/astro.mjs', 'build', '--outDir', folder],
    {
      env: { ...process.env, BASE_PATH: base, SITE_URL: 'https://example.org' },
    },
  );
  expect(brokenLinks(folder, base)).toEqual([]);
  expect(readFileSync(`${folder}/sitemap-0.xml`, 'utf8')).toContain(
    `https://example.org${base}stages/seed/`,
  );

  const { origin, close } = await serve(folder, base);
  const missing = [];
  page.on('response', (response) => response.status() >= 400 && missing.push(response.url()));
  await page.goto(origin + base);
  await page.getByRole('link', { name: 'Start at stage 1' }).click();
  await page.getByRole('link', { name: 'three rules', exact: true }).click();
  await expect(page).toHaveURL(`${origin}${base}stages/growing-by-hand/`);
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute(
    'href',
    `https://example.org${base}stages/growing-by-hand/`,
  );

  // A stage's number redirects and keeps the link, and a long run finds its Worker.
  await page.goto(
    `${origin}${base}stages/4/${writeLink('every-pane', { rows: 3, cols: 3, target: 10, step: 'end' })}`,
  );
  const figure = await wake(page, 'every-pane');
  await expect(narration(figure)).toContainText('Every order was tried');
  await button(figure, 'Back').click();
  expect(await copyLink(figure)).toContain(
    `${origin}${base}stages/step-by-step/#figure=every-pane`,
  );
  expect(missing).toEqual([]);
  close();
  rmSync(folder, { recursive: true });
});
