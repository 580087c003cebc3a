// Ways to set, do and mark an assignment.
import { readFileSync } from 'node:fs';
import { assignmentLink, BLANK } from '#classwork/assignment.ts';
import { answerOf, makeDrill } from '#drills/drill.ts';
import { button, expect } from './book.ts';

export const RELEASED = JSON.parse(readFileSync('tests/fixtures/classwork-v1.json', 'utf8'));

export const addressOf = (assignment, query = '') =>
  `/assignment/${query}${assignmentLink({ ...BLANK, ...assignment }).value}`;

/** Opens a line of the list, and gives the book's own card in it. */
export async function openPiece(within, title) {
  const row = within.locator('.piece', { hasText: title });
  await row.locator('> summary').click();
  await expect(row.locator('> :is(iframe, .figure)')).toBeVisible();
  const holder = (await row.locator('iframe').count()) ? row.frameLocator('iframe') : row;
  const card = holder.locator('.question:visible');
  await card.scrollIntoViewIfNeeded();
  await expect(card).toHaveAttribute('data-awake');
  return card;
}

export async function check(exercise, correct) {
  await button(exercise, 'Check').click();
  await expect(exercise.locator('.verdict')).toHaveAttribute('data-correct', String(correct), {
    timeout: 60_000,
  });
}

export async function answer(question, text) {
  await question.getByRole('textbox').fill(String(text));
  await question.getByRole('textbox').press('Enter');
}

/** Gives the drill's family and seed. */
export async function solveDrill(card) {
  const key = await card.getAttribute('data-drill');
  const [family, seed] = key.split('/');
  await card.getByRole('textbox').fill(answerOf(makeDrill({ family, seed: Number(seed) }), 'js'));
  await button(card, 'Check').click();
  await expect(card).toHaveAttribute('data-solved', 'true');
  return key;
}

export async function downloadBy(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'text/plain',
    buffer: readFileSync(await download.path()),
  };
}

export async function handInAs(within, name) {
  await within.getByLabel('Your name').fill(name);
  return downloadBy(button(within, 'Download my hand-in'));
}

export async function drop(page, files) {
  await page.goto('/instructors/marking/');
  await expect(page.locator('#marking')).toHaveAttribute('data-awake');
  await page.locator('input[type=file]').setInputFiles(files);
}

export const marked = (page, timeout = 60_000) =>
  expect(page.locator('.results')).toHaveAttribute('data-marking', 'done', { timeout });

/** Each row as its name, its score and its cells. */
export const gridOf = (page) =>
  page
    .locator('.mark-grid tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) =>
        Array.from(row.cells, (cell, at) =>
          (at ? (cell.querySelector('[aria-hidden]') ?? cell) : cell.firstChild).textContent
            .replace(/\s+/g, ' ')
            .trim(),
        ).join(' | '),
      ),
    );
