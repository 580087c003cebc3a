import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import * as v from 'valibot';
import {
  fitDimension,
  measureCoast,
  STEPS_A_HALVING,
  walkDividers,
} from '#engine/coast/dividers.ts';
import { flag, listOf, oneOf, toPair, whole } from '#state/fields.ts';
import { unpackCoast } from '#state/real-coast.ts';
import { Board } from '#components/board/Board.tsx';
import { describeCell } from '#components/board/describe.ts';
import { Button } from '#components/controls/Button.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { Select } from '#components/controls/Select.tsx';
import { Slider } from '#components/controls/Slider.tsx';
import { count, number, twoPlaces } from '#components/controls/words.ts';
import { defineFigure, type ViewProps } from '#components/figure/define.tsx';
import { fromBuild, setting, type ValuesOf } from '#components/figure/settings.tsx';
import { islandIn } from '#components/widgets/growth/shared/hand-island.ts';
import { useHand } from '#components/widgets/growth/shared/use-hand.tsx';
import { formatRuler, LogLogChart } from '../shared/LogLogChart.tsx';
import { sampleIsland } from '../shared/sample-island.ts';
import { RIM, SeaChart } from '../shared/SeaChart.tsx';
import { BOARD } from '../shared/texture.ts';
import { inKilometres, isReal, madeSubject, SUBJECTS, type SubjectName } from './subjects.ts';
import { useRealCoast } from './use-real-coast.ts';
import { Walking } from './Walking.tsx';

const HALVINGS = 4;
const LAST_RULER = HALVINGS * STEPS_A_HALVING;

const SUBJECT = oneOf(...(Object.keys(SUBJECTS) as SubjectName[]));
const OPTIONS = {
  subjects: setting(listOf(SUBJECT), { default: [], about: 'Those to choose from' }),
  chart: setting(flag(), { default: true }),
  inPage: fromBuild<string>(),
};
type Options = ValuesOf<typeof OPTIONS>;

const SETTINGS = {
  subject: setting(SUBJECT, { default: 'island' }),
  ruler: setting(whole(0, LAST_RULER), { default: 0, about: '0 is the longest' }),
  reached: setting(whole(0, LAST_RULER), { default: 0, about: 'The shortest ruler so far' }),
  island: setting(v.pipe(islandIn(BOARD), v.nonEmpty('must have a cell')), {
    default: sampleIsland(BOARD, 34, 5).map(toPair),
  }),
};
type State = ValuesOf<typeof SETTINGS>;

function View({ state, update, options }: ViewProps<State, Options>): JSX.Element {
  const name = state.subject;
  const element = useRef<HTMLDivElement>(null);
  const hand = useHand(BOARD, state, update);
  const { coast, failed, retry } = useRealCoast(isReal(name) ? name : null, options.inPage);
  const subject = useMemo(
    () =>
      isReal(name) ? coast && inKilometres(unpackCoast(coast)) : madeSubject(name, hand.island),
    [name, coast, state.island],
  );
  const coasts = useMemo(
    () => (subject ? [subject.rings.map((ring) => ring.map(subject.toBoard))] : []),
    [subject],
  );
  const all = useMemo(
    () => (subject ? measureCoast(subject.rings[0]!, subject.longestRuler, HALVINGS) : []),
    [subject],
  );
  const now = all[state.ruler];
  const stops = useMemo(
    () =>
      subject && now ? walkDividers(subject.rings[0]!, now.ruler).stops.map(subject.toBoard) : [],
    [now],
  );

  const { unit = 'km', longestRuler = 160 } = subject ?? {};
  const measured = all.slice(0, Math.max(state.reached, state.ruler) + 1);
  const fit = measured.length > STEPS_A_HALVING ? fitDimension(measured) : undefined;
  const rulerText = (step: number): string =>
    `${formatRuler(longestRuler / 2 ** (step / STEPS_A_HALVING))} ${unit === 'km' ? unit : 'cell'}`;

  function narrate(): string {
    if (failed)
      return `The coast of ${SUBJECTS[name]} did not load. Check the connection, and try again.`;
    if (!now) return `Fetching the coast of ${SUBJECTS[name]}…`;
    const total = `**${number(Math.round(now.length))} ${unit}**`;
    const dimension = options.chart && fit && `**${twoPlaces(fit.dimension)}**`;
    if (hand.move?.kind === 'refused')
      return `${hand.move.message} The length is still ${total}${dimension ? `, and the dimension ${dimension}` : ''}.`;
    const length = `${count(stops.length - 1, 'stride')} of ${rulerText(state.ruler)}, and what is left over, make ${total}.`;
    return dimension ? `${length} The slope so far gives a dimension of ${dimension}.` : length;
  }

  const drawable = name === 'island' && options.subjects.length > 0;
  return (
    <>
      <div class="settings">
        {options.subjects.length > 0 && (
          <Select
            label="Coast"
            options={[...new Set([...options.subjects, name])].map((key) => SUBJECTS[key])}
            value={SUBJECTS[name]}
            onChange={(chosen) =>
              update({
                subject: options.subjects.find((key) => SUBJECTS[key] === chosen) ?? name,
                ruler: 0,
                reached: 0,
              })
            }
          />
        )}
        <Slider
          label="Ruler"
          value={state.ruler}
          min={0}
          max={LAST_RULER}
          format={rulerText}
          onChange={(ruler) => update({ ruler, reached: Math.max(state.reached, ruler) })}
        />
        {drawable && (
          <Button icon="undo" disabled={hand.island.length === 1} onClick={hand.undo}>
            Undo a cell
          </Button>
        )}
        {failed && <Button onClick={retry}>Try again</Button>}
      </div>
      <div
        class={options.chart ? 'panes' : 'open-ocean'}
        ref={element}
        aria-busy={!subject && !failed}
      >
        <Pane
          title={SUBJECTS[name]}
          aside={isReal(name) ? 'Natural Earth, 1:10m' : drawable && 'click to add land'}
        >
          <Board
            {...BOARD}
            rim={RIM}
            axes={false}
            label={`${SUBJECTS[name]}, and the strides of the dividers`}
            describe={(cell) => describeCell(hand.ocean, cell)}
            onPick={drawable ? hand.pick : undefined}
          >
            <SeaChart {...BOARD} coasts={coasts} grid={drawable} scale={0.45} />
            <Walking stops={stops} within={element} />
            {drawable && hand.flash}
          </Board>
        </Pane>
        {options.chart && (
          <Pane title="Log–log chart">
            <LogLogChart
              unit={unit}
              longest={longestRuler}
              halvings={HALVINGS}
              base={all[0]?.length ?? 1000}
              measurements={measured}
              line={
                fit && { lengthAt: fit.lengthAt, name: `slope ${twoPlaces(Math.abs(fit.slope))}` }
              }
            />
          </Pane>
        )}
      </div>
      <Narration text={narrate()} />
    </>
  );
}

export default defineFigure({
  name: 'Dividers',
  about: 'Measuring a coast.',
  example: { subject: 'circle' },
  settings: SETTINGS,
  options: OPTIONS,
  View,
});
