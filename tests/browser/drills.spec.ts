import { answerOf, makeDrill } from '#drills/drill.ts';
import { makeSheet } from '#drills/sheet.ts';
import { writeLink } from '#state/link.ts';
import {
  button,
  copyLink,
  expect,
  expectAccessible,
  hydrate,
  narration,
  PHONE,
  press,
  stepOf,
  tabTo,
  test,
  verdict,
} from './book.ts';

const PAGE = '/practice/drills/';

/** It returns 15, and its inner call mystery(5) returns 7. */
const TWO_CALLS = { family: 'two-calls', seed: 1 };

async function openDrill(page, key, language = 'js') {
  await page.goto(`${PAGE}?language=${language}${writeLink('drill', key)}`);
  return hydrate(page, 'drill');
}

async function answer(drill, typed) {
  await drill.getByLabel('Your answer').fill(typed);
  await button(drill, 'Check').click();
}

test('by keyboard, a wrong answer opens the run where it explains, and only a first try counts', async ({
  page,
}) => {
  const drill = await openDrill(page, TWO_CALLS);
  const field = drill.getByLabel('Your answer');
  await tabTo(page, field);
  await press(page, 'x', 'Enter');
  await expect(drill.getByRole('alert')).toContainText('Type one number');
  await press(page, 'Backspace', '7', 'Enter');
  await expect(verdict(drill)).toContainText('7 is what the inner call mystery(5) returns');
  await expect(narration(drill)).toContainText(/mystery\(5\).* 7/);
  await expect(verdict(drill)).toBeInViewport();
  await expectAccessible(page);

  const step = await stepOf(drill);
  await tabTo(page, button(drill, 'Go to that step'));
  await press(page, 'ArrowRight');
  await expect.poll(() => stepOf(drill)).toBe(step + 1);
  await press(page, 'Enter');
  await expect.poll(() => stepOf(drill)).toBe(step);

  await answer(drill, '15');
  await expect(verdict(drill)).toHaveAttribute('data-correct', 'true');
  await button(drill, 'Another like it').press('Enter');
  await expect(drill.locator('#drill--prompt')).toBeFocused();
  await expect(field).toHaveValue('');
  await expect(drill.locator('.player')).toHaveCount(0);
  const [family, seed] = (await drill.getAttribute('data-drill')).split('/');
  const key = { family, seed: Number(seed) };
  expect(await copyLink(page.locator('.drills'))).toContain(writeLink('drill', key));
  await answer(drill, answerOf(makeDrill(key), 'js'));

  await page.reload();
  await expect(page.getByRole('button', { name: 'Two calls 1 of 2' })).toBeVisible();
  await expect(drill).toContainText('Harder');
  await expect(drill).toHaveAttribute('data-solved', 'false');
});

test('Python is judged with no download, and the run follows the switch', async ({ page }) => {
  const heavy = [];
  page.on(
    'request',
    (request) => /pyodide|\.wasm/.test(request.url()) && heavy.push(request.url()),
  );
  const drill = await openDrill(page, TWO_CALLS, 'python');
  await expect(drill.locator('.drill-code')).toContainText('def mystery(n):');
  await answer(drill, '15');
  await expect(verdict(drill)).toContainText('Right.');
  expect(heavy).toEqual([]);

  await page.getByRole('combobox').selectOption('java');
  await button(drill, 'Watch the run').click();
  await expect(drill.locator('.code-line[aria-current]')).toContainText(
    'static int mystery(int n)',
  );
});

test('a bad link is refused, and an unfinished drill is there on return', async ({ page }) => {
  const drill = await openDrill(page, { family: 'no-such-kind', seed: 1 });
  await expect(drill.locator('.notice')).toContainText(
    'This link could not be opened: family must be',
  );
  await page.getByRole('button', { name: 'Halving' }).click();
  await expect(drill.locator('.notice')).toHaveCount(0);
  const key = await drill.getAttribute('data-drill');
  await answer(drill, '98765');
  await page.reload();
  await expect(drill).toHaveAttribute('data-drill', key);
  await expect(drill.getByLabel('Your answer')).toHaveValue('98765');
  await button(drill, 'Show the answer').click();
  await expect(verdict(drill)).toContainText('The answer.');
  await expect(page.getByRole('button', { name: 'Halving 0 of 1' })).toBeVisible();
});

test.describe(() => {
  test.use(PHONE);
  test('on a phone, the first printed line that differs is shown', async ({ page }) => {
    const drill = await openDrill(page, { family: 'print-once', seed: 1 });
    await drill.getByLabel('Your answer').fill('4\n2\n3');
    await button(drill, 'Check').tap();
    await expect(verdict(drill)).toContainText('The next line printed is 3, not 2');
    await expect(drill.locator('.code-line[aria-current]')).toContainText('console.log');
    await expect(verdict(drill)).toBeInViewport();
    await expectAccessible(page);
  });
});

test('the printed quiz sets drills with a key, and an earlier link still gives maps', async ({
  page,
}) => {
  await page.goto(`/instructors/quiz/${writeLink('quiz', { randomSeed: 77, key: true })}`);
  const quiz = await hydrate(page, 'quiz');
  await expect(quiz.locator('.board').first()).toBeVisible();
  await quiz.getByLabel('Mixed drills').check();
  await expect(quiz.locator('.board').first()).toBeHidden();
  const lines = quiz.locator('.drill-sheet .quiz-lines');
  await expect(lines).toContainText(
    makeSheet('mixed', 77).map((key) => answerOf(makeDrill(key), 'js')),
  );
  await quiz.getByRole('switch').click();
  await expect(lines).toHaveText(Array(6).fill(''));
});

test('a reload keeps the drill that was dealt, and its level', async ({ page }) => {
  await page.goto(PAGE);
  const drill = await hydrate(page, 'drill');
  await page.getByRole('radio', { name: 'Hardest' }).check();
  await expect(drill).toContainText('Hardest');
  const dealt = await drill.getAttribute('data-drill');
  await page.reload();
  await expect(drill).toHaveAttribute('data-drill', dealt);
});
