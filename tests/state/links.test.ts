import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stateFromLink } from '#components/figure/use-figure.ts';
import { stateSchema } from '#components/figure/define.tsx';
import { playerTag } from '#components/player/player-props.ts';
import GrowByHand from '#components/widgets/growth/grow-by-hand/GrowByHand.tsx';
import Growth from '#components/widgets/growth/growth/Growth.tsx';
import { drawPicture, makeOcean } from '#engine/index.ts';
import { linkedFigure, readLink, writeLink } from '#state/link.ts';

const INITIAL = {
  step: 0,
  speed: 5,
  rows: 2,
  cols: 3,
  seedCell: [0, 0],
  target: 7,
  shuffled: false,
  randomSeed: 1,
  map: null,
  drawing: false,
  sprinkle: 10,
  precheck: false,
  fromTip: false,
  strategy: 'plain',
  largestTarget: 1000,
};
const open = (state) =>
  stateFromLink(writeLink('f', state), INITIAL, stateSchema(playerTag(Growth.definition), {}));

describe('a link', () => {
  test('has this form in version 1', () => {
    const link = '#figure=first-backtrack&v=1&state=eyJzdGVwIjoxMn0';
    expect(writeLink('first-backtrack', { step: 12 })).toBe(link);
    expect(linkedFigure(link)).toBe('first-backtrack');
    expect(linkedFigure('#recap')).toBeNull();
  });

  test('carries any state, in characters that need no escaping', () => {
    fc.assert(
      fc.property(
        fc.dictionary(fc.string(), fc.oneof(fc.string({ unit: 'grapheme' }), fc.integer())),
        (state) => {
          const link = writeLink('f', state);
          expect(link).toMatch(/^#[\w=&-]+$/);
          expect(readLink(link)).toEqual({ state });
        },
      ),
    );
  });

  test('has room for a 100×100 map', () => {
    const state = { ...INITIAL, map: drawPicture(makeOcean(100, 100)) };
    expect(readLink(writeLink('f', state))).toEqual({ state });
  });

  test('is refused wherever it is cut short', () => {
    const link = writeLink('f', INITIAL);
    for (let length = 0; length < link.length; length++) {
      expect(readLink(link.slice(0, length)).problem).toContain('damaged');
    }
  });

  test.each([
    ['#figure=f&v=2&state=e30', 'newer edition'],
    [`#figure=f&v=1&state=${'A'.repeat(30_000)}`, 'the limit is 24000'],
    [writeLink('f', [1]), 'damaged'],
    ['#figure=f&v=1&state=%%%', 'damaged'],
  ])('names its fault (%#)', (link, problem) => {
    expect(readLink(link).problem).toContain(problem);
  });

  test('takes the default for a field that it lacks, and drops one that is unknown', () => {
    expect(open({ target: 3, colour: 'red' })).toEqual({ value: { ...INITIAL, target: 3 } });
  });

  test.each([
    [{ target: 5000 }, 'target must be a whole number from 1 to 1000, but it is 5000'],
    [{ seedCell: [2, 0] }, 'seedCell must be a cell from [0, 0] to [1, 2], but it is [2,0]'],
    [{ map: 'x.. ...' }, 'seedCell is on a pit'],
    [{ map: '.. ..' }, 'map must be 2×3, but it is 2×2'],
    [{ step: -1 }, 'step must be a whole number of 0 or more, or "end", but it is -1'],
    [{ shuffled: 'yes' }, 'shuffled must be true or false, but it is "yes"'],
  ])('out of range: %j', (state, problem) => {
    expect(open(state)).toEqual({ problem });
  });

  test('cannot hold an island that clicks could not have made', () => {
    const link = writeLink('f', {
      island: [
        [0, 0],
        [1, 1],
      ],
    });
    expect(
      stateFromLink(
        link,
        { island: [], hints: true },
        stateSchema(GrowByHand.definition, { rows: 3, cols: 3 }),
      ),
    ).toEqual({ problem: 'island has (1, 1), which breaks rule 3' });
  });

  test('never throws, whatever a field holds', () => {
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(INITIAL)), fc.jsonValue(), (name, value) => {
        expect(Object.keys(open({ [name]: value }))[0]).toMatch(/^(value|problem)$/);
      }),
      { numRuns: 500 },
    );
  });
});
