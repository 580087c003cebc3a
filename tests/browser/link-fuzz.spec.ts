// Spoils the kept link of every widget. Each must then open, or be refused with a reason; an
// uncaught error fails the test. FUZZ sets how many spoilt links a widget gets.
import { readFileSync } from 'node:fs';
import { Random } from '../../src/engine/index.ts';
import { linkedFigure, readLink, writeLink } from '../../src/state/link.ts';
import { expect, test } from './book.ts';

const TRIES = Number(process.env.FUZZ ?? 3);
const ODD_VALUES = [
  null,
  true,
  0,
  -1,
  0.5,
  1e9,
  '',
  '<b>',
  'constructor',
  'x',
  '#',
  [],
  [[0, 0]],
  {},
];

/** A copy with one part changed, most often to something that is nearly right. */
function spoil(value, random) {
  const pick = (list) => list[random.nextInt(list.length)];
  const keys = typeof value === 'object' && value ? Object.keys(value) : [];
  if (keys.length > 0 && !(Array.isArray(value) && random.nextInt(2) === 0)) {
    const key = pick(keys);
    return Object.assign(structuredClone(value), { [key]: spoil(value[key], random) });
  }
  if (random.nextInt(3) === 0) return pick(ODD_VALUES);
  if (typeof value === 'number') return pick([0, 1, value - 1, value + 1, value * 2, 100]);
  if (typeof value === 'string') {
    const symbol = pick(['.', '#', 'x', ' ']);
    const at = random.nextInt(value.length + 1);
    return pick([
      value.replace(/\S/g, symbol),
      value.slice(0, at),
      value.slice(0, at) + symbol + value.slice(at + 1),
    ]);
  }
  return Array.isArray(value) ? pick([[], value.toReversed(), [...value, ...value]]) : !value;
}

test.use({ reducedMotion: 'reduce' });

test('a spoilt link opens or is refused, in every widget', async ({ page }) => {
  test.setTimeout(30_000 * TRIES);
  const random = new Random(TRIES);
  const links = Object.values(JSON.parse(readFileSync('tests/fixtures/links.json', 'utf8')));
  const outcomes = new Set();
  for (const link of links.map(({ link }) => link).sort()) {
    const fragment = link.slice(link.indexOf('#'));
    const id = linkedFigure(fragment);
    await page.goto(link);
    await expect(page.locator(`#${id}`)).toHaveAttribute('data-awake');
    const states = Array.from({ length: TRIES }, () => spoil(readLink(fragment).state, random));
    for (const state of states) {
      const { html, notice } = await page.locator(`#${id}`).evaluate(
        async (figure, fragment) => {
          history.replaceState(null, '', fragment);
          dispatchEvent(new Event('hashchange'));
          await new Promise((drawn) => setTimeout(drawn));
          return {
            html: figure.querySelector('.figure-body').innerHTML,
            notice: figure.querySelector(':scope > .notice')?.textContent,
          };
        },
        writeLink(id, state),
      );
      expect(/.{0,30}\b(NaN|Infinity)\b/.exec(html)?.[0], JSON.stringify(state)).toBeUndefined();
      outcomes.add(notice ? notice.split(':')[0] : 'opened');
    }
  }
  expect([...outcomes].sort()).toEqual(['This link could not be opened', 'opened']);
});
