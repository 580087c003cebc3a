import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { BoardInput } from '#components/board/Board.tsx';
import { Button } from '#components/controls/Button.tsx';
import { Memo } from '#components/controls/Memo.tsx';
import { Narration } from '#components/controls/Narration.tsx';
import { Pane } from '#components/controls/Pane.tsx';
import { Segmented } from '#components/controls/Segmented.tsx';
import { useInView } from '#components/controls/use-in-view.ts';
import { useFigureKeys } from '#components/figure/use-figure-keys.ts';
import { CodePane } from './CodePane.tsx';
import { CostPane } from './CostPane.tsx';
import { LogPane } from './LogPane.tsx';
import {
  PANES,
  type Layout,
  type Moment,
  type Pace,
  type PaneName,
  type Program,
} from './program.ts';
import { runShortcut } from './shortcuts.ts';
import { StackPane } from './StackPane.tsx';
import { Timeline } from './timeline.ts';
import { TransportBar } from './TransportBar.tsx';
import { TreePane } from './TreePane.tsx';
import type { TraceStatus } from './use-trace.ts';
import { useTransport, type Playhead, type Transport } from './use-transport.ts';
import { useTurns } from './use-turns.tsx';
import './player.css';
import './transport.css';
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
  layout?: Layout;
  /** The widget's name, for its styles. With `:has()`, each new element would restyle every pane. */
  of?: string;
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
        program.landmark?.label,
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

  const inTurn = useTurns([...tabs, 'narration', 'controls'], transport);

  useFigureKeys(element, (event) => runShortcut(event, transport));

  function drawPane(pane: Exclude<PaneName, 'board'>): JSX.Element | undefined {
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
    <div
      class="player"
      ref={element}
      tabIndex={-1}
      data-of={props.of}
      data-layout={props.layout}
      data-step={step}
      data-label={moment.event.label}
      aria-busy={status.working}
    >
      {inTurn('controls', () => props.before?.(transport, moment))}
      <div
        class="player-panes"
        data-panes={panes.join(' ')}
        data-layout={props.layout}
        data-tab={tab}
      >
        {has('board') && (
          <Pane
            name="board"
            title={program.sceneTitle}
            aside={inTurn('narration', () => program.tally?.(moment))}
          >
            <program.Scene moment={moment} input={props.input(transport)} />
          </Pane>
        )}
        {tabs.length > 1 && (
          <Memo until={[tab, tabs.join()]}>
            {() => (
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
          </Memo>
        )}
        {PANES.filter((pane) => pane !== 'board').map(
          (pane) => has(pane) && inTurn(pane, () => drawPane(pane)),
        )}
      </div>
      <div class="player-voice">
        {inTurn('narration', () => (
          <Narration text={program.narrate(moment)} muted={transport.playing} />
        ))}
        <Progress status={status} />
      </div>
      {inTurn('controls', () => (
        <TransportBar
          transport={transport}
          showOut={has('stack') || has('tree')}
          showLandmark={trace.count(timeline.landmark) > 0}
        />
      ))}
      {inTurn('controls', () => props.after?.(transport, moment))}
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
