import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Schema } from '../../src/state/fields.ts';
import { Figure, type ViewProps, type Width, type WidgetProps } from '../controls/Figure.tsx';
import { number } from '../controls/words.ts';
import { TraceQuestion } from '../question/TraceQuestion.tsx';
import type { TraceQuestionPlan } from '../question/trace-question.ts';
import { Player } from './Player.tsx';
import type { Pace, PaneName, Program } from './program.ts';
import { useTrace } from './use-trace.ts';
import type { Playhead } from './use-transport.ts';

export interface PlayerOptions<Control extends string = string> {
  panes: PaneName[];
  pace: Pace;
  /** Where the timeline starts, and where it goes when a setting changes. */
  startAt: 'start' | 'end';
  /** The settings that the reader may change. 'pick' is a click on the board. */
  controls: Control[];
  /** Set when a Question borrows the widget. */
  question?: TraceQuestionPlan | undefined;
}

export type TracedProps<Settings, Control extends string = string> = WidgetProps<
  Settings & Playhead,
  PlayerOptions<Control>
> & {
  code?: ComponentChildren;
};

export interface SettingsProps<Settings, Control extends string = string> {
  settings: Settings;
  change: (change: Partial<Settings>) => void;
  offers: (control: Control) => boolean;
}

/** A program, with what a figure needs to offer its settings and to check a link to them. */
export interface TracedWidget<Settings> {
  name: string;
  program: Program<Settings>;
  schema: Schema<Settings & Playhead>;
  Settings: ComponentType<SettingsProps<Settings>>;
}

type Props<Settings> = TracedProps<Settings> & { widget: TracedWidget<Settings> };

export function TracedFigure<Settings extends object>(props: Props<Settings>): JSX.Element {
  const { widget, code, options, ...frame } = props;
  const width = widthFor(options.panes);
  if (options.question) {
    return (
      <TraceQuestion {...props} plan={options.question} program={widget.program} width={width} />
    );
  }
  return (
    <Figure
      {...frame}
      widget={widget.name}
      schema={widget.schema}
      options={{ ...options, widget, code }}
      view={TracedView<Settings>}
      width={width}
    />
  );
}

function widthFor(panes: PaneName[]): Width {
  return panes.length > 2 || panes.includes('code') ? 'full' : 'wide';
}

type ViewOptions<Settings> = PlayerOptions & {
  widget: TracedWidget<Settings>;
  code: ComponentChildren;
};

function TracedView<Settings>(
  props: ViewProps<Settings & Playhead, ViewOptions<Settings>>,
): JSX.Element {
  const { widget, controls, startAt, panes, pace, code } = props.options;
  const { program } = widget;
  const { step, speed, ...rest } = props.state;
  const settings = rest as Settings;
  const update = props.update as (change: Partial<Settings> | Partial<Playhead>) => void;
  const status = useTrace(program, settings);
  const { complete, length } = status.trace;

  // Only a link can name a step that the run does not have.
  useEffect(() => {
    if (!complete || step === 'end' || step < length) return;
    props.refuseLink(
      `it asks for step ${number(step)}, and this run ends at ${number(length - 1)}`,
    );
  }, [status.trace]);

  const change = (changed: Partial<Settings>): void =>
    update({ ...changed, step: startAt === 'end' ? 'end' : 0 });
  const offers = (control: string): boolean => controls.includes(control);
  const pick = offers('pick') ? program.pick : undefined;

  return (
    <>
      {controls.some((control) => control !== 'pick') && (
        <div class="settings">
          <widget.Settings settings={settings} change={change} offers={offers} />
        </div>
      )}
      <Player
        {...{ program, settings, status, panes, pace, code }}
        playhead={{ step, speed }}
        onPlayhead={update}
        onPick={pick && ((cell) => change(pick(cell)))}
      />
    </>
  );
}
