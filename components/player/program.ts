import type { ComponentChildren } from 'preact';
import type { AnyEvent } from '#engine/trace/events.ts';
import type { TraceData } from '#engine/trace/recorder.ts';
import type { Call, CallEvent, CallEvents, Trace, TraceEvent } from '#engine/trace/trace.ts';
import type { Tracer } from '#engine/trace/tracer.ts';
import type { JobGiving } from '#worker/jobs.ts';
import type { BoardInput } from '#components/board/Board.tsx';

export const PANES = ['board', 'code', 'stack', 'tree', 'cost', 'log'] as const;
export type PaneName = (typeof PANES)[number];

/** 'columns' puts the tree beside the other panes, and 'sandbox' the settings beside the board. */
export type Layout = 'rows' | 'columns' | 'sandbox';

/** Whether a step is one line of code, or one change to the board. */
export type Pace = 'lines' | 'cells';

/** One step of one run. All that a player shows follows from it. */
export interface Moment<Settings, Event extends AnyEvent = AnyEvent> {
  settings: Settings;
  trace: Trace<Event>;
  event: TraceEvent<Event>;
  /** The calls in progress, outermost first. */
  stack: Call[];
  pace: Pace;
}

export interface Chip {
  text: string;
  look?: 'candidate' | 'trying' | 'refused' | 'done' | 'plain';
}

/** A call, as the stack shows it. */
export interface FrameView {
  title: string;
  /** The name of the variable that the chips belong to. */
  listName?: string;
  chips: Chip[];
}

export interface LogLine {
  text: string;
  tone?: 'good' | 'bad' | 'heading';
  /** How many levels to indent it by. */
  depth?: number;
}

export interface SceneProps<Settings, Event extends AnyEvent = AnyEvent> {
  moment: Moment<Settings, Event>;
  input: BoardInput;
}

/** Everything that is specific to one algorithm. The player knows nothing else about the algorithm. */
export interface Program<Settings, Event extends AnyEvent = AnyEvent> {
  run: (settings: Settings, trace: Tracer<Event>) => unknown;
  /** The job that makes the same run in the Worker. Without one, a run stops at `MAX_EVENTS`. */
  job?: JobGiving<TraceData>;
  /** How many events to record before the Worker takes over, if the usual number is too slow. */
  inlineEvents?: number;
  /** Settings that change how a run is shown or edited, and not the run itself. */
  cosmetic?: readonly (keyof Settings)[];
  /** The snippets that the code pane can show. */
  sources?: readonly string[];
  /** The index in `sources` of the snippet to show, if there are several. */
  sourceAt?: (moment: Moment<Settings, Event>) => number;
  narrate: (moment: Moment<Settings, Event>) => string;
  sceneTitle: string;
  /** A running total, shown beside the scene's title. */
  tally?: (moment: Moment<Settings, Event>) => string;
  Scene: (props: SceneProps<Settings, Event>) => ComponentChildren;
  /** A call as the stack shows it, from its events so far. */
  frame?: (events: CallEvents<Event>) => FrameView;
  /** The lines of the cost pane. */
  cost?: (moment: Moment<Settings, Event>) => [name: string, value: string][];
  /** A few characters beside a call in the tree. */
  nodeLabel?: (call: CallEvent<Event>) => string;
  /** Whether a returned value counts as a failure. If left out, only `false` does. */
  isFailure?: (value: unknown) => boolean;
  /** The events that the timeline marks and has a button for. One that `undoes` is lit in red. */
  landmark?: { label: Event['label']; undoes?: boolean };
  /** The labels at which a step stops, when the pace is 'cells'. */
  cellLabels?: readonly Event['label'][];
  log?: {
    labels: readonly Event['label'][];
    line: (event: TraceEvent<Event>, trace: Trace<Event>) => LogLine;
  };
}
