import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readWidget } from '#components/figure/widget-props.ts';
import { definePlayer } from '#components/player/define.tsx';
import { PLAYHEAD_SETTINGS } from '#components/player/definition.ts';
import { playerOptions, readPlayer } from '#components/player/player-props.ts';
import { PANES } from '#components/player/program.ts';
import { MAX_EVENTS, recordWhole } from '#components/player/use-trace.ts';
import { propsTable, referenceEntry } from '#components/prose/reference.ts';
import { QUESTION_PROPS } from '#components/question/question-props.ts';
import Bounds from '#components/widgets/grid/bounds/Bounds.tsx';
import Growth from '#components/widgets/growth/growth/Growth.tsx';
import Sandbox from '#components/widgets/growth/sandbox/Sandbox.tsx';
import ShoreWalk from '#components/widgets/growth/shore-walk/ShoreWalk.tsx';

const SUBJECTS = ['grid', 'growth', 'classes', 'coast', 'sandbars', 'treasure', 'regions', 'xonix'];
const REFERENCE = readFileSync('docs/reference.md', 'utf8');

test('the reference is up to date: `npm run reference` rewrites it', async () => {
  const { question, controls, ...options } = playerOptions(PANES, []);
  expect(question).toBeDefined();
  const anyControl = { ...controls, schema: { allowed: 'a list of the tag’s controls' } };
  const common = Object.entries({ ...options, controls: anyControl, ...PLAYHEAD_SETTINGS });
  const parts = [REFERENCE.slice(0, REFERENCE.indexOf('-->') + 3), propsTable(common)];
  for (const subject of new Set([...SUBJECTS, ...globSync('*', { cwd: 'components/widgets' })])) {
    parts.push(`## Figures: ${subject}`);
    for (const tag of globSync(`components/widgets/${subject}/*/*.astro`).sort()) {
      const { definition } = (await import(/* @vite-ignore */ `/${tag.replace('.astro', '.tsx')}`))
        .default;
      expect(definition.name).toBe(basename(tag, '.astro'));
      parts.push(referenceEntry(definition));
    }
  }
  await expect(`${parts.join('\n\n')}\n`).toMatchFileSnapshot('../../docs/reference.md');
});

test('the reference has every prose tag, and every prop of Question', () => {
  for (const tag of globSync('components/prose/*.astro'))
    expect(REFERENCE).toContain(`\n### ${basename(tag, '.astro')}\n`);
  for (const prop of Object.keys(QUESTION_PROPS)) expect(REFERENCE).toContain(`\`${prop}\``);
});

const tag = (props) => ({ props: { id: 'a', title: 'A', ...props }, locals: {} });

describe('a tag', () => {
  test('sorts its props into state and options, with their defaults', () => {
    expect(readWidget(tag({ rows: 2 }), Bounds)).toEqual({
      id: 'a',
      title: 'A',
      initial: { cell: [0, 0] },
      options: { rows: 2, cols: 6 },
    });
  });

  test('takes its size from a map, and starts in the middle of it', () => {
    const { initial } = readPlayer(tag({ map: '..... ..... x....', startAt: 'end' }), Growth).props;
    expect(initial).toMatchObject({ rows: 3, cols: 5, seedCell: [1, 2], step: 'end' });
  });

  test('opens on the code that its run begins with', () => {
    const props = { map: '#.', from: [0, 0], baseCase: false, panes: ['code'] };
    expect(readPlayer(tag(props), ShoreWalk).sources.map(({ name }) => name)).toEqual([
      'measureWithNoBaseCase.cellsToShore',
      'measureToShore.cellsToShore',
    ]);
  });

  test.each([
    [readWidget, Bounds, { rows: 2, cell: [3, 0] }, 'cell must be a cell from [-1, -1] to [2, 6]'],
    [readWidget, Bounds, { answerKey: { cel: [0, 0] } }, 'answerKey has "cel"'],
    [readWidget, Bounds, { answerKey: { cell: [9, 9] } }, 'cell must be a cell from'],
    [readPlayer, ShoreWalk, { from: [0, 0] }, 'map must be some text, but it is missing'],
    [readPlayer, ShoreWalk, { map: '#', from: [0, 0], panes: ['log'] }, 'panes.0 must be one of'],
    [readPlayer, Growth, { controls: ['size'] }, 'controls.0 must be one of'],
    [readPlayer, Growth, { target: 2, step: 99 }, 'step must be a whole number from 0 to'],
    [readPlayer, Sandbox, { panes: ['board'] }, 'there is no prop "panes"'],
  ])('refuses a bad prop (%#)', (read, widget, props, message) => {
    expect(() => read(tag(props), widget)).toThrow(message);
  });
});

describe('a mistake in a definition stops the build', () => {
  const build = (change) => readPlayer(tag({}), definePlayer({ ...Growth.definition, ...change }));
  const endless = {
    job: undefined,
    run: (_, trace) => {
      for (;;) trace.note('tick');
    },
  };

  test('a misspelt source, even with no code pane', () => {
    expect(() => build({ sources: ['growIsland.grwo'] })).toThrow('no snippet "growIsland.grwo"');
  });

  test('a landmark that nothing records', () => {
    expect(() => build({ landmark: { label: 'undo' } })).toThrow('its landmark is "undo"');
  });

  test('a long run with no job, which a link cannot make freeze the page either', () => {
    expect(() => build(endless)).toThrow('longer than 50,000 steps');
    expect(recordWhole(endless, {})).toMatchObject({ length: MAX_EVENTS, complete: false });
  });
});
