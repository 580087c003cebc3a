import { globSync, readFileSync } from 'node:fs';
import postcss from 'postcss';
import stylelint from 'stylelint';
import { expect, test } from 'vitest';
import { styleBoundaries } from '#site/build/style-boundaries.ts';

const WIDGET = 'components/widgets/regions/one-wave/one-wave.css';
const build = (from, css) => postcss([styleBoundaries]).process(css, { from }).css;

async function complaints(codeFilename, code) {
  const { results } = await stylelint.lint({ code, codeFilename });
  return results[0].warnings.map(({ text }) => text).join('\n');
}

test.each([
  ['src/styles/base.css', 'base'],
  ['components/board/board.css', 'control'],
  ['components/player/panes.css', 'player'],
  ['components/brand-new/new.css', 'feature'],
  ['components/widgets/coast/shared/sea-chart.css', 'subject'],
  ['src/styles/print.css', 'medium'],
])('%s states the order of the layers, and is in %s', (file, layer) => {
  expect(build(file, '.a{top:0}')).toMatch(
    new RegExp(`^@layer base, .*, medium;\\s*@layer ${layer}\\s*{\\s*\\.a{`),
  );
});

test('a widget’s rules apply only inside it, and its keyframes are left alone', () => {
  const root = ":where([data-widget='OneWave'], [data-of='OneWave'])";
  const css = build(WIDGET, '@media print{.a,&.b{top:0}} @keyframes k{to{top:0}}');
  expect(css).toContain(`${root} .a,${root}.b{`);
  expect(css).toContain('@keyframes k{to{');
});

test('a widget with a sheet is named as its folder is, or the sheet would match nothing', () => {
  const sheets = globSync('components/widgets/*/*/*.css').filter((file) => !/shared/.test(file));
  expect(sheets.length).toBeGreaterThan(20);
  for (const sheet of sheets) {
    const name = /data-widget='(\w+)'/.exec(build(sheet, '.a{top:0}'))[1];
    expect(readFileSync(sheet.replace(/[\w-]+\.css$/, `${name}.tsx`), 'utf8')).toContain(name);
  }
});

test.each([
  '.player-panes > div',
  "[data-pane='board']",
  '.figure-body',
  '.pane-body',
  '.log-line',
])('a widget may not select %s', async (selector) => {
  expect(await complaints(WIDGET, `${selector} { top: 0 }`)).toContain('reaches into');
});

test.each(['.a:has(b) { top: 0 }', '.a { top: 1lh }', '.a { fill: color-mix(in srgb, red, tan) }'])(
  '%s is too new for the oldest browsers',
  async (rule) => {
    expect(await complaints(WIDGET, rule)).toContain('is not supported in');
  },
);
