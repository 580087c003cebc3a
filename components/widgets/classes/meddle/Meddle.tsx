import type { JSX } from 'preact';
import * as v from 'valibot';
import { whole } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { Island } from '#components/board/layers.tsx';
import { Button } from '#components/controls/Button.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { count } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { choice, setting, type ValuesOf } from '#components/figure/settings.tsx';
import { ATTEMPTS, meddleWith, SIZE } from './attempts.ts';
import './meddle.css';

const SETTINGS = {
  attempt: setting(v.nullable(whole(0, ATTEMPTS.length - 1)), { default: null }),
  guarded: choice<boolean>('The island is', [
    [false, 'An array'],
    [true, 'An SWIsland'],
  ]),
};
type State = ValuesOf<typeof SETTINGS>;

function View({ state, update, controls }: ViewProps<State>): JSX.Element {
  const { guarded } = state;
  const attempt = ATTEMPTS[state.attempt ?? -1];
  const { cells, error } = meddleWith(guarded, attempt);

  function narrate(): string {
    if (!attempt) return 'Choose a line to run. Each starts from a fresh island.';
    if (error)
      return `The line throws a **${error.name}**, because a \`Coordinates\` is frozen. The island is unharmed.`;
    return guarded
      ? 'The line changed only the copy that `getCells()` gave out. The island is unharmed.'
      : `**No error.** ${attempt.harm}`;
  }

  return (
    <>
      <div class="settings">{controls()}</div>
      <div class="panes">
        <Pane title="Some other code">
          <div class="meddling">
            <code>const cells = {guarded ? 'island.getCells()' : 'island'};</code>
            {ATTEMPTS.map(({ code }, index) => (
              <Button
                key={code}
                icon="play"
                pressed={index === state.attempt}
                onClick={() => update({ attempt: index })}
              >
                <code>{code}</code>
              </Button>
            ))}
          </div>
        </Pane>
        <Pane title="The island afterwards" aside={count(cells.length, 'cell')}>
          <Board {...SIZE} label={`An island of ${count(cells.length, 'cell')}`}>
            <Island cells={cells} numbered />
          </Board>
        </Pane>
      </div>
      <Narration text={narrate()} />
    </>
  );
}

export default defineFigure({
  name: 'Meddle',
  about: 'An array against a class.',
  example: { guarded: true },
  settings: SETTINGS,
  View,
});
