import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { textIn } from '#state/spelling.ts';
import type { BoardInput } from '#components/board/Board.tsx';
import { Button } from '#components/controls/Button.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { CodePane } from './CodePane.tsx';
import { CostPane } from './CostPane.tsx';
import { LogPane } from './LogPane.tsx';
import { PlayerFrame, usePlayer } from './PlayerFrame.tsx';
import {
  PANES,
  type Layout,
  type Moment,
  type Pace,
  type PaneName,
  type Program,
} from './program.ts';
import { StackPane } from './StackPane.tsx';
import { Timeline } from './timeline.ts';
import { TreePane } from './TreePane.tsx';
import type { TraceStatus } from './use-trace.ts';
import type { Playhead, Transport } from './use-transport.ts';

const TAB_NAMES = {
  code: 'Code',
  stack: 'Stack',
  tree: 'Tree',
  cost: 'Cost',
  log: 'Log',
};

interface Props<Settings> {
  program: Program<Settings>;
  settings: Settings;
  status: TraceStatus;
  playhead: Playhead;
  onPlayhead: (change: Partial<Playhead>) => void;
  panes: PaneName[];
  layout?: Layout;
  /** The widget's name, for its styles. With `:has()`, each new element would restyle every pane. */
  of?: string;
  pace: Pace;
  code: ComponentChildren;
  /** Hides the rest of the run, until a question has been answered. */
  lastStep?: number | undefined;
  /** Gives the board's input handlers for the current step. */
  input: (transport: Transport) => BoardInput;
  /** Controls to put before the panes, and anything to put after the transport bar. */
  before?: (transport: Transport, moment: Moment<Settings>) => ComponentChildren;
  after?: (transport: Transport, moment: Moment<Settings>) => ComponentChildren;
}

/** Plays a run of one of the book's own programs. */
export function Player<Settings>(props: Props<Settings>): JSX.Element {
  const { program, settings, status, panes, pace, lastStep } = props;
  const { trace } = status;
  const timeline = useMemo(
    () =>
      new Timeline(
        trace,
        (pace === 'cells' && program.cellLabels) || null,
        lastStep,
        program.landmark?.label,
      ),
    [trace, pace, lastStep],
  );
  const { element, transport } = usePlayer(
    timeline,
    props.playhead,
    props.onPlayhead,
    status.working,
  );
  const { step, seek } = transport;
  const moment: Moment<Settings> = {
    settings,
    trace,
    pace,
    event: trace.event(step),
    stack: trace.stackAt(step),
  };

  const has = (pane: PaneName): boolean => panes.includes(pane);

  function drawPane(pane: Exclude<PaneName, 'board'>, tab?: string): JSX.Element | undefined {
    const { frame, cost, log } = program;
    switch (pane) {
      case 'code':
        return <CodePane key={tab} {...{ moment, program }} code={props.code} />;
      case 'stack':
        return frame && <StackPane {...{ moment, frame }} />;
      case 'tree':
        return <TreePane {...{ moment, program, seek }} />;
      case 'cost':
        return cost && <CostPane lines={cost(moment)} />;
      case 'log':
        return log && <LogPane {...{ moment, log, seek }} />;
    }
  }

  return (
    <PlayerFrame
      {...{ element, transport }}
      of={props.of}
      layout={props.layout}
      label={moment.event.label}
      busy={status.working}
      main={
        has('board')
          ? {
              name: 'board',
              draw: (inTurn) => (
                <Pane
                  name="board"
                  title={program.sceneTitle}
                  aside={inTurn(() => program.tally?.(moment))}
                >
                  <program.Scene moment={moment} input={props.input(transport)} />
                </Pane>
              ),
            }
          : null
      }
      others={PANES.filter((pane) => pane !== 'board')
        .filter(has)
        .map((name) => ({ name, title: TAB_NAMES[name], draw: (tab) => drawPane(name, tab) }))}
      tabOrder={panes.filter((pane) => pane !== 'board')}
      moves={has('stack') || has('tree') ? ['out'] : []}
      narration={() => {
        const text = program.narrate(moment);
        return <Narration text={(language) => textIn(text, language)} muted={transport.playing} />;
      }}
      progress={
        status.working ? (
          <>
            <progress aria-label="Recording" /> Recording a long run{' '}
            <Button onClick={status.cancel}>Cancel</Button>
          </>
        ) : (
          status.problem && `${status.problem} Only the beginning of the run is here.`
        )
      }
      before={() => props.before?.(transport, moment)}
      after={() => props.after?.(transport, moment)}
    />
  );
}
