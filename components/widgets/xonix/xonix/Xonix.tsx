import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { BOARDS, isLoss, progressOf, type Game, type Rules } from '#engine/xonix/game.ts';
import { flag } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { Button } from '#components/controls/Button.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { useTouchScreen } from '#components/controls/use-touch-screen.ts';
import { count, number } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { controlsFor, setting, type ValuesOf } from '#components/figure/settings.tsx';
import {
  isFinished,
  RegionCountLayer,
  RegionCountTable,
  verdictOf,
} from '../shared/region-count.tsx';
import { Enemies, PlayerToken, Territory, Trail } from '../shared/XonixLayers.tsx';
import { commentOn, shareOf } from './commentary.ts';
import { Pad } from './Pad.tsx';
import { gameOf, RULES, SETTINGS, snapshotOf, snapshotProblem, type State } from './state.ts';
import { ticksPerSecond, useControls } from './use-controls.ts';
import { useCount } from './use-count.ts';
import './game.css';

const OPTIONS = {
  simple: setting(flag(), { default: false, about: 'Hides the settings that change the rules' }),
};
type Options = ValuesOf<typeof OPTIONS>;

function Settings({
  state,
  update,
  controls,
  options,
  onTurns,
}: ViewProps<State, Options> & { onTurns: () => void }): JSX.Element {
  const rules = controlsFor<Rules>(RULES, state, (change) => update({ ...change, snapshot: null }));
  return (
    <div class="settings">
      {SETTINGS.turns.control!(state.turns, (turns) => {
        update({ turns });
        onTurns();
      })}
      {controls('speed')}
      {!options.simple && rules()}
    </div>
  );
}

function Score({ game }: { game: Game }): JSX.Element {
  const { claimed, needed } = progressOf(game);
  return (
    <div class="score">
      <b>Level {game.level}</b>
      {game.rules.arcade && <span>{count(game.lives, 'life', 'lives')}</span>}
      <progress aria-label="Cells claimed, towards 75% of the board" value={claimed} max={needed} />
      <span>
        <b>{shareOf(game)}</b>, goal 75% ({number(claimed)} / {number(needed)})
      </span>
    </div>
  );
}

function View(props: ViewProps<State, Options>): JSX.Element {
  const { state, update } = props;
  const { turns, speed } = state;
  const game = useMemo(
    () => gameOf(state),
    [state.snapshot, state.board, state.arcade, state.randomSeed],
  );
  const area = useRef<HTMLDivElement>(null);
  const board = useRef<HTMLDivElement>(null);
  const controls = useControls({
    game,
    onGame: (next) => update({ snapshot: snapshotOf(next) }),
    turns,
    speed,
    area,
    board,
  });
  const { running } = controls;
  const counting = useCount(game, area);
  const over = game.phase === 'won' || isLoss(game.phase);
  const touch = useTouchScreen();
  const ticking = running && !turns;

  const message = !counting
    ? commentOn(game, { running, turns, touch })
    : isFinished(counting)
      ? `${verdictOf(counting.counted)} Press ${touch ? 'Apply capture' : 'C'} to go on.`
      : 'The line has closed, and the game is frozen while the waves count each region.';
  const banner =
    game.phase === 'won'
      ? `Level ${game.level} won`
      : over
        ? game.lives > 0
          ? 'Life lost'
          : 'Game over'
        : null;
  const waiting = game.phase === 'playing' && !running && !turns;
  const forward =
    game.phase === 'won'
      ? 'Next level'
      : over && game.lives > 0
        ? 'Next life'
        : ticking
          ? 'Pause'
          : 'Play';

  return (
    <>
      <Settings {...props} onTurns={controls.focusBoard} />
      <div
        class="game"
        ref={area}
        tabIndex={-1}
        data-phase={game.phase}
        data-running={running}
        data-counts={!(props.options.simple && state.arcade)}
        data-ticks={game.ticks}
      >
        <Score game={game} />
        <div
          class="game-board"
          ref={board}
          tabIndex={0}
          role="application"
          aria-label={`Xonix. ${turns ? 'An arrow key is one move, and Space waits' : 'Enter plays, arrow keys steer, and P pauses'}. C applies a capture.`}
          style={{ '--glide': `${turns ? 0.08 : 1 / ticksPerSecond(speed)}s` }}
          onClick={() => waiting && controls.start()}
        >
          <Board
            {...BOARDS[state.board]}
            axes={turns}
            label={`The board, ${shareOf(game)} claimed`}
          >
            <Territory matrix={game.territory} />
            {counting && <RegionCountLayer {...counting} numbered={state.board === 'small'} />}
            <Trail matrix={game.trail} />
            <g key={`${game.level} ${game.ticks === 0}`}>
              <Enemies enemies={game.enemies} />
              <PlayerToken key={game.lives} cell={game.player} />
            </g>
          </Board>
          {(banner ?? waiting) && (
            <b class="banner" aria-hidden="true">
              {banner ?? (game.ticks === 0 ? `${touch ? 'Tap' : 'Click'} to play` : 'Paused')}
            </b>
          )}
        </div>
        <Narration text={message} />
        <div class="game-side">
          <div class="game-buttons">
            <Button
              look={counting ? 'plain' : 'primary'}
              icon={ticking ? 'pause' : 'play'}
              disabled={game.lives === 0 || (turns && !over)}
              onClick={ticking ? controls.pause : controls.start}
            >
              {forward}
            </Button>
            <Button look={game.lives === 0 ? 'primary' : 'plain'} onClick={controls.restart}>
              Restart
            </Button>
            {!state.arcade && (
              <Button
                look={counting ? 'primary' : 'plain'}
                shortcut="C"
                disabled={!counting}
                onClick={controls.capture}
              >
                Apply capture
              </Button>
            )}
          </div>
          <Pad
            turns={turns}
            onPress={(way) => {
              if (waiting) controls.start();
              controls.press(way);
            }}
            onRelease={controls.release}
            giveFocus={controls.focusBoard}
          />
          {!state.arcade && <RegionCountTable {...(counting ?? NO_COUNT)} />}
        </div>
      </div>
    </>
  );
}

const NO_COUNT = { counted: { regions: [], chosen: null, waves: 0 }, shown: 0 };

export default defineFigure({
  name: 'Xonix',
  about: 'The game.',
  example: { simple: true, turns: true },
  settings: SETTINGS,
  options: OPTIONS,
  check: snapshotProblem,
  width: ({ simple }) => (simple ? 'wide' : 'full'),
  View,
});
