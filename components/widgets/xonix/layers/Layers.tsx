import type { JSX } from 'preact';
import { sum } from '#engine/regions/matrix.ts';
import { layersOf, newGame, type Game } from '#engine/xonix/game.ts';
import { play, type Input } from '#engine/xonix/play.ts';
import { readPosition } from '#engine/xonix/position-text.ts';
import { listOf, oneOf } from '#state/fields.ts';
import { Board } from '#components/board/Board.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { Toggle } from '#components/controls/Toggle.tsx';
import { count } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { setting, slider, type ValuesOf } from '#components/figure/settings.tsx';
import { MatrixBoard } from '#components/widgets/regions/shared/MatrixBoard.tsx';
import { Enemies, PlayerToken, Territory, Trail } from '../shared/XonixLayers.tsx';

const NAMES = ['territory', 'trail', 'player', 'enemies'] as const;

const INITIAL_GAME: Game = {
  ...newGame({ board: 'small', arcade: false, randomSeed: 0 }),
  ...readPosition('P######### #....↘...# #........# #........# #....↗...# #........# ##########'),
};
const INPUTS = 'right right right right down down down left down down down capture'.split(
  ' ',
) as Input[];

const SETTINGS = {
  tick: slider('Input', { min: 0, max: INPUTS.length, default: 9 }),
  hidden: setting(listOf(oneOf(...NAMES)), { default: [], about: 'The layers left off the stack' }),
};
type State = ValuesOf<typeof SETTINGS>;

function narrate(game: Game, tick: number): string {
  if (tick === INPUTS.length) return 'The capture has added one whole region to `territory`.';
  if (game.phase === 'counting')
    return 'The line has closed. `territory` is now its union with `trail`, and `trail` is empty again.';
  const trail = sum(game.trail);
  return trail > 0
    ? `The trail has ${count(trail, 'cell')}. The game is lost if \`trail\` and \`enemies\` ever have a 1 in the same place.`
    : 'The player is on territory, where no enemy can go, so there is no trail.';
}

function View({ state: { tick, hidden }, update, controls }: ViewProps<State>): JSX.Element {
  const game = INPUTS.slice(0, tick).reduce(play, INITIAL_GAME);
  const layers = layersOf(game);
  const shows = (name: (typeof NAMES)[number]): boolean => !hidden.includes(name);
  return (
    <>
      <div class="settings">
        {controls()}
        {NAMES.map((name) => (
          <Toggle
            label={name}
            on={shows(name)}
            onChange={(on) =>
              update({ hidden: on ? hidden.filter((other) => other !== name) : [...hidden, name] })
            }
          />
        ))}
      </div>
      <div class="panes">
        <Pane title="Each alone">
          <div class="pair">
            {NAMES.map((name) => (
              <MatrixBoard name={name} matrix={layers[name]} />
            ))}
          </div>
        </Pane>
        <Pane title="Stacked" aside={INPUTS[tick - 1]}>
          <Board
            rows={game.territory.length}
            cols={game.territory[0]!.length}
            label="The layers, one over another"
          >
            {shows('territory') && <Territory matrix={game.territory} />}
            {shows('trail') && <Trail matrix={game.trail} />}
            {shows('enemies') && <Enemies enemies={game.enemies} />}
            {shows('player') && <PlayerToken cell={game.player} />}
          </Board>
        </Pane>
      </div>
      <Narration text={narrate(game, tick)} />
    </>
  );
}

export default defineFigure({
  name: 'Layers',
  about: 'Xonix’s four matrices.',
  example: { hidden: ['enemies'] },
  settings: SETTINGS,
  View,
});
