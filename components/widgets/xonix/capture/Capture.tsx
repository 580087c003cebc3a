import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { sameCell, type Cell } from '#engine/grid/cell.ts';
import { newGame, type Game } from '#engine/xonix/game.ts';
import { play } from '#engine/xonix/play.ts';
import { readPosition } from '#engine/xonix/position-text.ts';
import { ANY_CELL, flag, oneOf, toCell, toPair, whole } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { Spotlight } from '#components/board/layers.tsx';
import { Button } from '#components/controls/Button.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { Select } from '#components/controls/Select.tsx';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { setting, type ValuesOf } from '#components/figure/settings.tsx';
import {
  countRegions,
  isFinished,
  RegionCountLayer,
  RegionCountTable,
  verdictOf,
} from '../shared/region-count.tsx';
import { Enemies, PlayerToken, Territory, Trail } from '../shared/XonixLayers.tsx';
import { LINES, type LineName } from './lines.ts';

const NAMES = Object.keys(LINES) as LineName[];

const gameFor = (line: LineName): Game => ({
  ...newGame({ board: 'small', arcade: false, randomSeed: 0 }),
  ...readPosition(LINES[line]),
});
const isFree = ({ territory, trail }: Game, { row, col }: Cell): boolean =>
  territory[row]?.[col] === false && !trail[row]![col];

const SETTINGS = {
  line: setting(oneOf(...NAMES), { default: 'Two regions' }),
  guess: setting(
    v.nullable(v.union([oneOf('nothing'), ANY_CELL], 'must be a cell, "nothing" or null')),
    { default: null, about: 'A cell of the region that the reader expects to be captured' },
  ),
  waves: setting(whole(0, 1000), { default: 0 }),
  applied: setting(flag(), { default: false }),
};
type State = ValuesOf<typeof SETTINGS>;

const CLEARED_PROGRESS = { guess: null, waves: 0, applied: false };

function View({ state: { line, guess, waves, applied }, update }: ViewProps<State>): JSX.Element {
  const open = useMemo(() => gameFor(line), [line]);
  const closed = useMemo(() => play(open, 'down'), [open]);
  const counted = useMemo(() => countRegions(closed), [closed]);
  const game = guess === null ? open : applied ? play(closed, 'capture') : closed;
  const finished = isFinished({ counted, shown: waves });
  const guessed = Array.isArray(guess)
    ? counted.regions.findIndex(({ cells }) => cells.some((cell) => sameCell(cell, toCell(guess))))
    : null;
  const next = NAMES[NAMES.indexOf(line) + 1];

  function narrate(): string {
    if (guess === null)
      return 'The player is about to close this line. **Click the region** that you expect to be captured.';
    if (applied)
      return counted.chosen === null
        ? 'Only the line itself has become territory, and play goes on.'
        : `Region ${counted.chosen + 1} is territory now. The others stay free.`;
    if (finished)
      return `${guessed === counted.chosen ? '**Right.**' : '**Not what you predicted.**'} ${verdictOf(counted)}`;
    if (waves === 0)
      return 'The line has turned into territory. Now count what is left, wave by wave.';
    const current = counted.regions.findLastIndex(({ after }) => after < waves);
    return `Region ${current + 1}, wave ${waves - 1 - counted.regions[current]!.after}.`;
  }

  function pick(cell: Cell): void {
    if (waves === 0 && isFree(open, cell)) update({ guess: toPair(cell) });
  }

  return (
    <>
      <div class="settings">
        <Select
          label="Line"
          options={NAMES}
          value={line}
          onChange={(name) => update({ line: name as LineName, ...CLEARED_PROGRESS })}
        />
        <Button
          disabled={waves > 0}
          pressed={guess === 'nothing'}
          onClick={() => update({ guess: 'nothing' })}
        >
          I predict no capture
        </Button>
      </div>
      <div class="panes">
        <Pane title="Board">
          <Board
            rows={game.territory.length}
            cols={game.territory[0]!.length}
            label={line}
            describe={(cell) =>
              game.enemies.some((enemy) => sameCell(enemy, cell))
                ? 'an enemy'
                : isFree(game, cell)
                  ? 'free'
                  : 'not free'
            }
            onPick={pick}
          >
            <Territory matrix={game.territory} />
            <Trail matrix={game.trail} />
            {!applied && <RegionCountLayer counted={counted} shown={waves} numbered />}
            {Array.isArray(guess) && <Spotlight cell={toCell(guess)} />}
            <Enemies key={line} enemies={game.enemies} />
            <PlayerToken key={`${line} player`} cell={game.player} />
          </Board>
        </Pane>
        <Pane title="The count">
          <RegionCountTable counted={counted} shown={waves} />
        </Pane>
      </div>
      <Narration text={narrate()} />
      <div class="settings below">
        <Button
          icon="step"
          shortcut="PageDown"
          disabled={guess === null || finished}
          onClick={() => update({ waves: waves + 1 })}
        >
          Next wave
        </Button>
        <Button
          disabled={guess === null || finished}
          onClick={() => update({ waves: counted.waves + 1 })}
        >
          Finish the count
        </Button>
        <Button
          look="primary"
          shortcut="PageDown"
          disabled={!finished || applied}
          onClick={() => update({ applied: true })}
        >
          Apply capture
        </Button>
        <Button disabled={!next} onClick={() => update({ line: next!, ...CLEARED_PROGRESS })}>
          Next line
        </Button>
      </div>
    </>
  );
}

export default defineFigure({
  name: 'Capture',
  about: 'The capture rule.',
  example: { line: 'A tie' },
  settings: SETTINGS,
  check: ({ line, guess }) =>
    Array.isArray(guess) && !isFree(gameFor(line), toCell(guess))
      ? 'guess must be a free cell'
      : null,
  View,
});
