import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Schema } from '#state/fields.ts';
import type { BoardInput } from '#components/board/Board.tsx';
import {
  Figure,
  type ViewProps,
  type Width,
  type WidgetProps,
} from '#components/figure/Figure.tsx';
import { number } from '#components/controls/words.ts';
import { TraceQuestion } from '#components/question/TraceQuestion.tsx';
import type { TraceQuestionPlan } from '#components/question/trace-question.ts';
import { Player } from './Player.tsx';
import type { Layout, Moment, Pace, PaneName, Program } from './program.ts';
import { runKey, useTrace } from './use-trace.ts';
import type { Playhead, Transport } from './use-transport.ts';

export interface PlayerOptions<Control extends string = string> {
  panes: PaneName[];
  layout: Layout;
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

export interface Editor<Settings> {
  settings: Settings;
  change: (change: Partial<Settings>) => void;
  offers: (control: string) => boolean;
}

export interface SettingsProps<Settings> extends Editor<Settings> {
  transport: Transport;
  moment: Moment<Settings>;
}

/** A program, with what a figure needs to offer its settings and to check a link to them. */
export interface TracedWidget<Settings> {
  name: string;
  program: Program<Settings>;
  schema: Schema<Settings & Playhead>;
  Settings?: (props: SettingsProps<Settings>) => ComponentChildren;
  Footer?: (props: SettingsProps<Settings>) => ComponentChildren;
  /** What the board does to the settings. */
  input?: (editor: Editor<Settings>, transport: Transport) => BoardInput;
  /** For the frame's Reset, where the widget has a Reset of its own. */
  resetLabel?: string;
  /** If the panes alone do not say how wide the figure should be. */
  width?: Width;
}

type Props<Settings> = TracedProps<Settings> & { widget: TracedWidget<Settings> };

export function TracedFigure<Settings extends object>(props: Props<Settings>): JSX.Element {
  const { widget, code, options, ...frame } = props;
  const width = widget.width ?? widthFor(options.panes);
  if (options.question) {
    return <TraceQuestion {...props} plan={options.question} width={width} />;
  }
  return (
    <Figure
      {...frame}
      widget={widget.name}
      schema={widget.schema}
      resetLabel={widget.resetLabel}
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
  const { widget, controls, startAt, panes, layout, pace, code } = props.options;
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

  const editor: Editor<Settings> = {
    settings,
    offers: (control) => controls.includes(control),
    change(changed) {
      const sameRun = runKey(program, { ...settings, ...changed }) === runKey(program, settings);
      update(sameRun ? changed : { ...changed, step: startAt === 'end' ? 'end' : 0 });
    },
  };
  const { Settings, Footer } = widget;
  const hasSettings = controls.some((control) => control !== 'pick');

  return (
    <Player
      {...{ program, settings, status, panes, layout, pace, code }}
      of={widget.name}
      playhead={{ step, speed }}
      onPlayhead={update}
      input={(transport) => widget.input?.(editor, transport) ?? {}}
      before={(transport, moment) =>
        hasSettings &&
        Settings && (
          <div class="settings">
            <Settings {...editor} transport={transport} moment={moment} />
          </div>
        )
      }
      after={(transport, moment) =>
        Footer && <Footer {...editor} transport={transport} moment={moment} />
      }
    />
  );
}
