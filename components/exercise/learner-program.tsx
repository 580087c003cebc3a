// Tells the player how to show a run of the learner's own code.
import type { JSX } from 'preact';
import { copyOcean, WATER, type Ocean } from '#engine/grid/ocean.ts';
import type { TraceEvent } from '#engine/trace/trace.ts';
import type { Tracer } from '#engine/trace/tracer.ts';
import { isCell } from '#grader/judges.ts';
import { LIMIT_WORDS, LIMITS } from '#grader/limits.ts';
import type { Ending, Inputs, Step, Variables } from '#grader/protocol.ts';
import { named, number } from '#components/controls/words.ts';
import type { FrameView, Moment, Program, SceneProps } from '#components/player/program.ts';
import { CasePicture } from './CasePicture.tsx';

export interface Run {
  /** The call that starts it, written out. */
  call: string;
  inputs: Inputs;
  steps: Step[];
  ending: Ending;
}

export const LEARNER_SOURCE = 'learner';
export const lineLabel = (line: number): string => `L${line}`;

type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;
type Resumed = { kind: 'resumed'; line: number; shown: string };

/** A return carries its value, so that the player can show it. Any other event carries its step. */
function replay({ steps, ending }: Run, trace: Tracer): void {
  const waitingAt: number[] = [];
  trace.note('start');
  for (const step of steps) {
    if (step.kind === 'enough') continue;
    if (step.kind === 'call') {
      waitingAt.push(step.line);
      trace.call(lineLabel(step.line), step);
    } else if (step.kind === 'return' || step.kind === 'unwind') {
      const shown = step.kind === 'return' ? step.shown : 'an error';
      trace.return(lineLabel(step.line), shown === 'false' ? false : shown);
      waitingAt.pop();
      const line = waitingAt.at(-1);
      if (line !== undefined)
        trace.note('resumed', { kind: 'resumed', line, shown } satisfies Resumed);
    } else if (step.kind === 'cell') {
      trace.cell(step.value === WATER ? 'backtrack' : 'mark', step, step);
    } else {
      if (waitingAt.length > 0) waitingAt[waitingAt.length - 1] = step.line;
      trace.note(step.kind, step);
    }
  }
  trace.note('end', {
    line: (ending.kind === 'error' ? ending.line : null) ?? waitingAt.at(-1) ?? 0,
  });
}

export function oceanAfter(ocean: Ocean, steps: Step[]): Ocean {
  const changed = copyOcean(ocean);
  for (const step of steps) if (step.kind === 'cell') changed[step.row]![step.col] = step.value;
  return changed;
}

function Scene({ moment: { settings, trace, event, stack } }: SceneProps<Run>): JSX.Element {
  const changes = trace.cellsAt(event.step).map(({ value }) => value as Step);
  const args = new Map(
    stack.length > 0 ? (trace.event(stack.at(-1)!.start).value as StepOf<'call'>).args : [],
  );
  const focus = { row: Number(args.get('row')), col: Number(args.get('col')) };
  return (
    <CasePicture
      inputs={settings.inputs}
      ocean={oceanAfter(settings.inputs.ocean!, changes)}
      focus={isCell(focus) ? focus : undefined}
    />
  );
}

/** The board is too long to write out, so it has no text and goes by its name. */
const assigned = ([name, shown]: Variables[number]): string => (shown ? `${name}=${shown}` : name);
const signature = ({ name, args }: StepOf<'call'>): string =>
  `${name}(${args.map(assigned).join(', ')})`;
const asCode = (text: string): string => `\`${text.replaceAll('`', "'").slice(0, 110)}\``;

function frame(events: TraceEvent[]): FrameView {
  const locals =
    (events.findLast(({ label }) => label === 'line')?.value as StepOf<'line'> | undefined)
      ?.locals ?? [];
  return {
    title: signature(events[0]!.value as StepOf<'call'>),
    listName: 'variables',
    chips: locals.map((local) => ({ text: assigned(local) })),
  };
}

function narrateEnd({ ending, steps }: Run): string {
  const cut = steps.some(({ kind }) => kind === 'enough')
    ? `Only the first ${number(LIMITS.steps)} steps were recorded. `
    : '';
  if (ending.kind === 'limit')
    return `${cut}The run was stopped at **${LIMIT_WORDS[ending.limit]}**.`;
  return `${cut}${ending.kind === 'error' ? `The run ends in an error: ${asCode(ending.message)}` : 'The run is over.'}`;
}

function narrate({ settings, trace, event, stack }: Moment<Run>): string {
  const running =
    stack.length > 0
      ? asCode((trace.event(stack.at(-1)!.start).value as StepOf<'call'>).name)
      : 'the program';
  if (event.label === 'start') return `The run is ${asCode(settings.call)}. Press Step.`;
  if (event.label === 'end') return narrateEnd(settings);
  if (event.kind === 'return')
    return `This call to ${running} returns ${asCode(String(event.value))}.`;
  const step = event.value as Step | Resumed;
  switch (step.kind) {
    case 'call':
      return `A call begins: ${asCode(signature(step))}.`;
    case 'resumed':
      return `Back on line ${step.line}, ${running} receives ${asCode(step.shown)}.`;
    case 'cell':
      return `Line ${step.line} has changed ${named(step)} to ${step.value}.`;
    case 'log':
      return `Line ${step.line} prints ${asCode(step.text || ' ')}.`;
    default:
      return `Line ${(step as StepOf<'line'>).line} is about to run.`;
  }
}

/** What tells one call from its siblings: its plain arguments. */
function nodeLabel({ value }: TraceEvent): string {
  const { name, args } = value as StepOf<'call'>;
  const plain = args.map(([, shown]) => shown).filter((shown) => shown !== '' && shown.length < 8);
  return plain.length > 1 ? plain.join(', ') : name.slice(0, 12);
}

export const LEARNER: Program<Run> = {
  run: replay,
  sources: [LEARNER_SOURCE],
  landmark: { label: 'backtrack', undoes: true },
  lineOf: ({ kind, label, value }) =>
    kind === 'return' ? label : lineLabel((value as { line: number } | undefined)?.line ?? 0),
  narrate,
  sceneTitle: 'Ocean',
  Scene,
  frame,
  nodeLabel,
  log: {
    title: 'Console',
    labels: ['log'],
    line: ({ value }) => ({ text: (value as StepOf<'log'>).text }),
  },
};
