// A language is one folder and its lines in the registry. Nothing else in the project is edited.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, expect, hydrate, serve, slider, test } from './book.ts';
import { copyProject } from './project-copy.ts';
import { open, run, type } from './workbench.ts';

test('a toy language is added, and the whole book knows it', async ({ page }) => {
  test.setTimeout(300_000);
  const copy = copyProject();
  cpSync('tests/languages/toy', join(copy, 'src/languages/toy'), { recursive: true });
  for (const [file, part] of [
    ['registry.ts', 'language.ts'],
    ['drill-writers.ts', 'drills.ts'],
  ]) {
    const path = join(copy, 'src/languages', file);
    const listed = readFileSync(path, 'utf8').replace('python, java }', 'python, java, toy }');
    writeFileSync(path, `import toy from './toy/${part}';\n${listed}`);
  }
  const built = spawnSync(process.execPath, ['node_modules/astro/bin/astro.mjs', 'build'], {
    cwd: copy,
    encoding: 'utf8',
  });
  expect(built.status, built.stderr).toBe(0);
  const { origin, close } = await serve(join(copy, 'dist'), '/');
  const shown = { useInnerText: true };

  const figure = await open(page, undefined, origin);
  await type(figure, 'say ahoy\nsay land ho', '');
  await button(figure, 'Switch to Toy').click();
  await expect(page.getByLabel('Programming language')).toHaveValue('toy');
  await run(figure, 'returned');
  await expect(figure).toHaveAttribute('data-result', '2 lines');
  await slider(figure, 'Timeline').press('End');
  await expect(figure.locator('samp')).toHaveText(['ahoy', 'land ho']);

  await page.goto(`${origin}/practice/drills/`);
  await expect(await hydrate(page, 'drill')).toContainText('verse mystery(', shown);

  // Where the book has nothing in the language, it says so, and takes it for no other.
  await page.goto(`${origin}/stages/seed/`);
  await expect(page.locator('.snippet').first()).toContainText(
    'The book has no Toy version',
    shown,
  );
  const exercise = await hydrate(page, 'in-bounds');
  await expect(exercise).toContainText('is shown in JavaScript', shown);
  await expect(exercise.locator('.editor')).toContainText('function inBounds');
  close();
  rmSync(copy, { recursive: true });
});
