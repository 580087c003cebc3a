// Real programs in every language read back, at every step.
import { expect, test } from 'vitest';
import { SHOW_ALL } from '#components/code-player/views.ts';
import { replayOf } from '../sandbox/helpers.ts';
import homework from './homework.json' with { type: 'json' };
import { readBack } from './read-back.ts';

test.each(homework.programs)('$name, in $language', async ({ code, language }) => {
  const replay = await replayOf(code, '', { language });
  expect(replay.recording.ending.kind).toBe('returned');
  for (let step = 0; step <= replay.lastStep; step++) readBack(replay, step);
  const opened = readBack(replay, replay.lastStep, Object.fromEntries([SHOW_ALL]));
  expect(opened.length).toBeGreaterThan(0);
  expect(opened.filter(({ drawing }) => drawing.isCut)).toEqual([]);
});
