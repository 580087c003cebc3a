import { expect, test } from 'vitest';
import { climb, suggest } from '#state/progress/climbing.ts';
import { ProgressStore } from '#state/progress/store.ts';

const ladder = (id, rungs) => ({ id, rungs: [...rungs].map((rung) => ({ id: rung })) });
const LADDERS = [ladder('one', 'abc'), ladder('two', 'de')];

/** A store that holds these entries, written one after another. */
function after(...names) {
  const store = new ProgressStore([]);
  names.forEach((name, index) => store.write(name, { at: index + 1, code: 'x', history: [] }));
  return store;
}

test.each([
  ['', 'a', 'first'],
  ['pass:a draft:d/java', 'd', 'begun'],
  ['draft:b/python/lines', 'b', 'begun'],
  ['pass:a pass:b/js/lines', 'b', 'arranged'],
  ['pass:b/js/lines pass:b/python', 'c', 'above'],
  ['pass:b draft:d pass:a', 'c', 'above'],
  ['pass:a pass:c', 'b', 'skipped'],
  ['pass:d pass:a pass:b pass:c', 'e', 'ladder done'],
  ['pass:d pass:e', 'a', 'ladder done'],
])('after "%s" comes %s, as %s', (names, id, why) => {
  const store = after(...names.split(' ').filter(Boolean));
  expect(suggest(LADDERS, store)).toMatchObject({ rung: { id }, why });
});

test('nothing is suggested once everything has passed', () => {
  expect(suggest(LADDERS, after(...[...'abcde'].map((id) => `pass:${id}`)))).toBeNull();
});

test('shuffled lines in order are not a pass', () => {
  expect(climb(LADDERS[1], after('pass:d/java/lines', 'pass:e/java'))).toMatchObject([
    { done: false, arranged: true, passedIn: [] },
    { done: true, arranged: false, passedIn: ['java'] },
  ]);
});
