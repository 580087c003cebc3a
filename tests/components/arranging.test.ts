import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeLink } from '#state/link.ts';
import { divide } from '#components/code-player/arrange/areas.ts';
import { keptPanes, USUAL, withSizes } from '#components/code-player/arrange/arrangement.ts';
import { pagePlan } from '#components/code-player/arrange/plans.ts';
import { withView } from '#components/code-player/views.ts';
import { stateFromLink } from '#components/figure/use-figure.ts';
import { FIRST_STATE, RUN_STATE } from '#components/workbench/state.ts';

const PANES = ['code', 'data', 'stack', 'tree', 'log', 'cost'];
const opened = (state) => stateFromLink(writeLink('workbench', state), FIRST_STATE, RUN_STATE);
const overlap = (a, b, start, length) =>
  Math.max(0, Math.min(a[start] + a[length], b[start] + b[length]) - Math.max(a[start], b[start]));

test('whichever panes are shown, at whatever sizes, they fill the area and never overlap', () => {
  const keys = fc.constantFrom(...[...PANES, 'upper', 'lower'].map((name) => `page.${name}`));
  const anySizes = fc.dictionary(keys, fc.integer({ min: 1, max: 1000 }));
  fc.assert(
    fc.property(fc.subarray(PANES, { minLength: 1 }), anySizes, (shown, sizes) => {
      const { areas, borders } = divide(pagePlan(PANES), shown, sizes);
      expect([...areas.keys()].sort()).toEqual([...shown].sort());
      expect(borders).toHaveLength(shown.length - 1);
      const all = [...areas.values()];
      expect(all.reduce((sum, { width, height }) => sum + width * height, 0)).toBeCloseTo(10_000);
      for (const [index, a] of all.entries())
        for (const b of all.slice(index + 1))
          expect(overlap(a, b, 'left', 'width') * overlap(a, b, 'top', 'height')).toBeCloseTo(0);
    }),
  );
});

test('a link cannot hide every pane', () => {
  expect(keptPanes(['code', 'tree'], { ...USUAL, hidden: PANES })).toEqual(['code']);
});

test('a link with no arrangement and no views has the usual ones', () => {
  expect(opened({ step: 3 }).value).toMatchObject({ arrangement: USUAL, views: {} });
});

test('whatever sizes and views the reader chooses, a link can hold them', () => {
  const arrangement = withSizes(USUAL, { 'page.code': 0.2, 'page.data': 1e6, 'page.tree': null });
  let views = {};
  for (let index = 0; index < 25; index++) views = withView(views, `list${index}`, 'bars');
  views = withView(views, 'list24', null);
  expect(Object.keys(views)).toEqual(Array.from({ length: 19 }, (_, index) => `list${index + 5}`));
  expect(arrangement.sizes).toEqual({ 'page.code': 1, 'page.data': 1000 });
  expect(opened({ views, arrangement }).value).toMatchObject({ views, arrangement });
});

test.each([
  [{ views: { ['n'.repeat(61)]: 'bars' } }, 'views must be'],
  [{ views: { pegs: 'p'.repeat(21) } }, 'views must be'],
  [{ views: ['bars'] }, 'views must be'],
  [{ arrangement: { hidden: ['board'] } }, 'arrangement.hidden.0 must be'],
  [{ arrangement: { sizes: { 'page.code': 0 } } }, 'arrangement.sizes must be'],
])('a link with %j is refused', (state, problem) => {
  expect(opened(state).problem).toContain(problem);
});
