import type { JSX } from 'preact';
import { coastSeed, SEED_STEP } from '#engine/coast/sw-fractal-island.ts';
import { INCREMENT, MULTIPLIER, Random, STATE_BITS } from '#engine/random/random.ts';
import { Pane } from '#components/controls/Pane.tsx';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { choice, seedField, slider, type ValuesOf } from '#components/figure/settings.tsx';
import './generator.css';

const ISLANDS = [0, 1, 2, 3, 4, 5, 6, 7];

const SETTINGS = {
  randomSeed: seedField(42),
  draws: slider('Draw', { min: 1, max: 20, default: 1 }),
  spaced: choice<boolean>('Island i uses', [
    [false, 'seed + i'],
    [true, `seed + i × ${SEED_STEP}`],
  ]),
};
type State = ValuesOf<typeof SETTINGS>;

/** Hexadecimal, since its last 12 digits are exactly the 48 bits that survive the wrap. */
function Digits({ value }: { value: bigint }): JSX.Element {
  const kept = STATE_BITS / 4;
  const digits = value.toString(16).padStart(kept, '0');
  return (
    <code>
      <s>{digits.slice(0, -kept)}</s>
      {digits.slice(-kept)}
    </code>
  );
}

function View({ state, controls }: ViewProps<State>): JSX.Element {
  const random = new Random(state.randomSeed);
  for (let draw = 1; draw < state.draws; draw++) random.nextInt(256);
  const before = random.getState();
  const drawn = random.nextInt(256);
  const firsts = ISLANDS.map((i) =>
    new Random(state.spaced ? coastSeed(state.randomSeed, i) : state.randomSeed + i).nextDouble(),
  );
  return (
    <>
      <div class="settings">{controls('randomSeed', 'draws')}</div>
      <Pane title={`Draw ${state.draws}`} aside="in hexadecimal">
        <dl class="gears" aria-live="polite">
          <dt>State</dt>
          <dd>
            <Digits value={before} />
          </dd>
          <dt>Multiply</dt>
          <dd>
            <Digits value={before * MULTIPLIER} />
          </dd>
          <dt>Add 11</dt>
          <dd>
            <Digits value={before * MULTIPLIER + INCREMENT} />
          </dd>
          <dt>Wrap</dt>
          <dd>
            <Digits value={random.getState()} />
          </dd>
          <dt>Top 8 bits</dt>
          <dd>
            <code>
              <b>{drawn.toString(16).padStart(2, '0')}</b>
              {` = ${drawn}`.padEnd(10)}
            </code>
          </dd>
        </dl>
      </Pane>
      <div class="settings lower">{controls('spaced')}</div>
      <Pane title="Each island’s first number" aside="0 to 1">
        <div
          class="first-numbers"
          role="img"
          aria-label={firsts.map((first) => first.toFixed(3)).join(', ')}
        >
          {firsts.map((first, i) => (
            <div key={i}>
              <span style={{ left: `${first * 100}%`, background: `var(--island-${i})` }}>{i}</span>
            </div>
          ))}
        </div>
      </Pane>
    </>
  );
}

export default defineFigure({
  name: 'Generator',
  about: 'The generator’s arithmetic.',
  example: { draws: 3 },
  settings: SETTINGS,
  width: 'text',
  View,
});
