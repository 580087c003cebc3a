import type { ComponentChildren } from 'preact';

import type { Call, Trace, TraceEvent } from '#engine/trace/trace.ts';
import type { Tracer } from '#engine/trace/tracer.ts';
import type { TraceData } from '#engine/trace/recorder.ts';
import type { JobGiving } from '#worker/jobs.ts';
import type { BoardInput } from '#components/board/Board.tsx';

export const PANES = ['board', 'code', 'stack', 'tree', 'cost', 'log'] as const;
export type PaneName = (typeof PANES)[number];

/** 'columns' puts the tree beside the other panes, and 'sandbox' the settings beside the board. */
export type Layout = 'rows' | 'columns' | 'sandbox';

/** Whether a step is one line of code, or one change to the board. */
export type Pace = 'lines' | 'cells';

/** One step of one run. All that a player shows follows from it. */
export interface Moment<Settings> {
  settings: Settings;
  trace: Trace;
  event: TraceEvent;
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

export interface SceneProps<Settings> {
  moment: Moment<Settings>;
  input: BoardInput;
}

/** All that is particular to one algorithm. The player knows nothing else about it. */
export interface Program<Settings> {
  run: (settings: Settings, trace: Tracer) => void;
  /** The job that makes the same run in the Worker. Leave it out if every run is short. */
  job?: JobGiving<TraceData>;
  /** How many events to record before the Worker takes over, if the usual number is too slow. */
  inlineEvents?: number;
  /** Settings that change how a run is shown or edited, and not the run itself. */
  cosmetic?: readonly (keyof Settings)[];
  /** The name of the snippet that the code pane shows. */
  source?: (moment: Moment<Settings>) => string;
  /** The label of the line that an event lights, if that is not the event's own label. */
  lineOf?: (event: TraceEvent) => string;
  narrate: (moment: Moment<Settings>) => string;
  sceneTitle: string;
  /** A running total, shown beside the scene's title. */
  tally?: (moment: Moment<Settings>) => string;
  Scene: (props: SceneProps<Settings>) => ComponentChildren;

  /** `events` are the call's own so far, starting with the call itself. */
  frame?: (events: TraceEvent[]) => FrameView;
  /** The lines of the cost pane. */
  cost?: (moment: Moment<Settings>) => [name: string, value: string][];
  /** A few characters beside a call in the tree. */
  nodeLabel?: (call: TraceEvent) => string;
  /** Whether a returned value counts as a failure. If left out, only `false` does. */
  isFailure?: (value: unknown) => boolean;
  /** The label that the timeline marks and can skip to, if it is not 'backtrack'. */
  landmark?: string;
  /** The labels at which a step stops, when the pace is 'cells'. */
  cellLabels?: readonly string[];
  log?: {
    title?: string;
    labels: readonly string[];
    line: (event: TraceEvent, trace: Trace) => LogLine;
  };
}
