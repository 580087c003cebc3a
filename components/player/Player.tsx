import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { BoardInput } from '../board/Board.tsx';
import { Button } from '../controls/Button.tsx';
import { Narration } from '../controls/Narration.tsx';
import { Pane } from '../controls/Pane.tsx';
import { Segmented } from '../controls/Segmented.tsx';
import { useFigureKeys } from '../controls/use-figure-keys.ts';
import { useInView } from '../controls/use-in-view.ts';
import { CodePane } from './CodePane.tsx';
import { CostPane } from './CostPane.tsx';
import { LogPane } from './LogPane.tsx';
import type { Moment, Pace, PaneName, Program } from './program.ts';
import { runShortcut } from './shortcuts.ts';
import { StackPane } from './StackPane.tsx';
import { Timeline } from './timeline.ts';
import { TransportBar } from './TransportBar.tsx';
import { TreePane } from './TreePane.tsx';
import type { TraceStatus } from './use-trace.ts';
import { useTransport, type Playhead, type Transport } from './use-transport.ts';
import './player.css';
import './panes.css';

const TAB_NAMES = {
  board: 'Board',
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
  layout?: 'rows' | 'columns';
  pace: Pace;
  code: ComponentChildren;
  /** Hides the rest of the run, until a question has been answered. */
  lastStep?: number | undefined;
  /** How the board answers the reader at this moment. */
  input: (transport: Transport) => BoardInput;
  /** Controls to put before the panes, and anything to put after the transport bar. */
  before?: (transport: Transport, moment: Moment<Settings>) => ComponentChildren;
  after?: (transport: Transport, moment: Moment<Settings>) => ComponentChildren;
}

/** One timeline, and the panes that follow it. */
export function Player<Settings>(props: Props<Settings>): JSX.Element {
  const { program, settings, status, panes, pace, lastStep } = props;
  const { trace } = status;
  const element = useRef<HTMLDivElement>(null);
  const inView = useInView(element);
  const timeline = useMemo(
    () =>
      new Timeline(
        trace,
        (pace === 'cells' && program.cellLabels) || null,
        lastStep,
        program.landmark,
      ),
    [trace, pace, lastStep],
  );
  const transport = useTransport(timeline, props.playhead, props.onPlayhead, {
    inView,
    growing: status.working,
  });
  const { step, seek } = transport;
  const moment: Moment<Settings> = {
    settings,
    trace,
    pace,
    event: trace.event(step),
    stack: trace.stackAt(step),
  };

  const has = (pane: PaneName): boolean => panes.includes(pane);
  const tabs = panes.filter((pane) => pane !== 'board');
  const [chosenTab, setTab] = useState<PaneName | null>(null);
  const tab = tabs.find((pane) => pane === chosenTab) ?? tabs[0];

  useFigureKeys(element, (event) => runShortcut(event, transport));

  return (
    <div
      class="player"
      ref={element}
      tabIndex={-1}
      data-step={step}
      data-label={moment.event.label}
      aria-busy={status.working}
    >
      {props.before?.(transport, moment)}
      <div
        class="player-panes"
        data-panes={panes.join(' ')}
        data-layout={props.layout}
        data-tab={tab}
      >
        {has('board') && (
          <Pane name="board" title={program.sceneTitle} aside={program.tally?.(moment)}>
            <program.Scene moment={moment} input={props.input(transport)} />
          </Pane>
        )}
        {tabs.length > 1 && (
          <div class="pane-tabs">
            <Segmented
              bare
              label="Pane"
              options={tabs.map((pane) => [pane, TAB_NAMES[pane]] as const)}
              value={tab}
              onChange={(pane) => setTab(pane ?? null)}
            />
          </div>
        )}
        {has('code') && program.source && (
          <CodePane
            key={tab}
            moment={moment}
            source={program.source(moment)}
            lineOf={program.lineOf}
            code={props.code}
          />
        )}
        {has('stack') && program.frame && <StackPane moment={moment} frame={program.frame} />}
        {has('tree') && <TreePane moment={moment} program={program} seek={seek} />}
        {has('cost') && program.cost && <CostPane lines={program.cost(moment)} />}
        {has('log') && program.log && <LogPane moment={moment} log={program.log} seek={seek} />}
      </div>
      <div class="player-voice">
        <Narration text={program.narrate(moment)} hushed={transport.playing} />
        <Progress status={status} />
      </div>
      <TransportBar
        transport={transport}
        showOut={has('stack') || has('tree')}
        showBacktrack={trace.count(timeline.landmark) > 0}
      />
      {props.after?.(transport, moment)}
    </div>
  );
}

function Progress({ status: { working, problem, cancel } }: { status: TraceStatus }): JSX.Element {
  return (
    <div class="recording" role="status">
      {working && (
        <>
          <progress aria-label="Recording" /> Recording a long run{' '}
          <Button onClick={cancel}>Cancel</Button>
        </>
      )}
      {problem && `${problem} Only the beginning of the run is here.`}
    </div>
  );
}
