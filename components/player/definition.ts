import type { ComponentChildren } from 'preact';
import type { AnyEvent } from '#engine/trace/events.ts';
import { field, whole } from '#state/fields.ts';
import type { BoardInput } from '#components/board/Board.tsx';
import type { Declaration } from '#components/figure/define.tsx';
import type { WidgetProps, Width } from '#components/figure/Figure.tsx';
import { setting, type Controls, type SettingsFor } from '#components/figure/settings.tsx';
import type { TraceQuestionPlan } from '#components/question/trace-question.ts';
import type { Layout, Moment, Pace, PaneName, Program } from './program.ts';
import { MAX_SPEED, type Playhead, type Transport } from './use-transport.ts';

export interface PlayerOptions {
  panes: PaneName[];
  layout: Layout;
  pace: Pace;
  /** Where the timeline starts, and where it goes when a setting changes. */
  startAt: 'start' | 'end';
  /** The settings that the reader may change. 'pick' is a click on the board. */
  controls: string[];
  /** Set when the widget is shown inside a Question. */
  question?: TraceQuestionPlan | undefined;
}

export type PlayerProps<Settings> = WidgetProps<Settings & Playhead, PlayerOptions> & {
  code?: ComponentChildren;
};

export interface Editor<Settings> {
  settings: Settings;
  change: (change: Partial<Settings>) => void;
  offers: (control: string) => boolean;
}

export interface ControlsProps<
  Settings,
  Event extends AnyEvent = AnyEvent,
> extends Editor<Settings> {
  /** Draws the controls of the settings, but only those that the tag's `controls` prop names. */
  controls: Controls<Settings>;
  transport: Transport;
  moment: Moment<Settings, Event>;
}

/** A program, with what a figure needs to offer its settings. */
export interface PlayerDefinition<Settings, Event extends AnyEvent = AnyEvent, Options = object>
  extends Declaration<Settings, Options>, Program<Settings, Event> {
  /** Custom controls, which replace the settings' own controls. */
  Controls?: (props: ControlsProps<Settings, Event>) => ComponentChildren;
  Footer?: (props: ControlsProps<Settings, Event>) => ComponentChildren;
  /** What the `controls` prop may name besides the settings. */
  otherControls?: readonly string[];
  /** How clicks and drags on the board change the settings. */
  input?: (editor: Editor<Settings>, transport: Transport) => BoardInput;
  /** A sandbox always has every pane and control, and a Reset of its own. */
  sandbox?: boolean;
  /** The figure's width, if it should not be chosen from the list of panes. */
  width?: Width;
}

export const PLAYHEAD_SETTINGS: SettingsFor<Playhead> = {
  step: setting(
    field<number | 'end'>(
      'a whole number of 0 or more, or "end"',
      (input) => input === 'end' || (Number.isSafeInteger(input) && (input as number) >= 0),
    ),
    { default: 0, about: 'The event to open on' },
  ),
  speed: setting(whole(1, MAX_SPEED), { default: 5 }),
};

/** The settings with the playhead, which is all that a link holds. */
export function withPlayhead<Settings>({
  settings,
}: PlayerDefinition<Settings>): SettingsFor<Settings & Playhead> {
  return { ...PLAYHEAD_SETTINGS, ...settings } as SettingsFor<Settings & Playhead>;
}
