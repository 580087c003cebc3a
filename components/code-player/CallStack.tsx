import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Call } from '#engine/trace/trace.ts';
import { ATOMS, CALL, OBJECT, SET, tagOf } from '#recording/ops.ts';
import type { Variable } from '#recording/replay.ts';
import { Pane } from '#components/controls/Pane.tsx';
import { count } from '#components/controls/words.ts';
import type { DataLayout } from './data/blocks.ts';
import { builderAt, shownFrames } from './data/reachable.ts';
import { tagClass } from './data/parts.tsx';
import { filledLine } from './filled-line.ts';
import { labelsOf } from './labels.ts';
import { isFailure, nameOfCall, resultText } from './calls.ts';
import { type Snapshot } from './values.ts';

interface Props {
  data: Snapshot;
  layout: DataLayout;
  stack: Call[];
}

/** A frame never holds a copy of an object. It has the name of the one drawing of it. */
export function CallStack({ data, layout, stack }: Props): JSX.Element {
  const { replay, step } = data;
  const shown = shownFrames(stack);
  const changes = replay.opsOf(step, 1)[0]?.op === CALL ? [] : replay.changesOf(step);
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (scroller.current!.scrollTop = 0), [step]);

  function drawVariable({ name, key, value }: Variable, call: Call | undefined): JSX.Element {
    const place = tagOf(value) === OBJECT ? layout.places.get(value) : undefined;
    const changed = changes.some(
      ({ op, a, b }) => op === SET && a === replay.scopeOf(call) && b === key,
    );
    const tag = place && (
      <span class={`object-tag ${tagClass(place.block.colour)}`}>{place.name}</span>
    );
    return (
      <span class="variable" data-changed={changed || undefined}>
        {place?.name !== name && (
          <i>
            {name}
            {place ? '→' : '='}
          </i>
        )}
        {tag ?? data.text(value, 24)}
      </span>
    );
  }

  const drawAll = (
    variables: Variable[],
    call: Call | undefined,
    title?: string,
  ): JSX.Element | false =>
    variables.length > 0 && (
      <code class="variables">
        {title && <small>{title}</small>}
        {variables.map((variable) => drawVariable(variable, call))}
      </code>
    );

  function drawLine(own: number, child?: Call): JSX.Element | false {
    const parts = filledLine(replay, own, child);
    return (
      // A call that was a whole statement leaves a bare value, which says nothing.
      parts.some(({ look }) => child ?? look) &&
      (child !== undefined || parts.filter(({ text }) => text).length > 1) && (
        <code class="filled-line">
          {parts.map(({ text, look }) => (look ? <span class={look}>{text}</span> : text))}
        </code>
      )
    );
  }

  function drawFrame(call: Call): JSX.Element {
    const child = stack[call.depth + 1];
    const variables = replay.variables(call, step);
    const { parameters, around } = replay.functionOf(call);
    const own = variables.filter(({ captured }) => !captured);
    const passed = parameters.flatMap((name) =>
      own.filter(({ key }) => replay.atom(key) === ATOMS.name + name),
    );
    const result = call.end === step ? replay.resultOf(call) : null;
    const hidden = stack.length - shown.length;
    return (
      <li
        class={`frame${child ? '' : ' running'}`}
        key={call.id}
        data-below={call.depth === 0 && hidden > 0 ? `⋮ ${count(hidden, 'more call')}` : undefined}
      >
        <div>
          <code>
            {labelsOf(replay).prefix(call)}
            <b>{nameOfCall(replay, call)}</b>(
            {passed.map((variable, index) => [
              index > 0 && ', ',
              around?.[index]![0].replace(/\w+: $/, ''),
              drawVariable(variable, call),
              around?.[index]![1],
            ])}
            )
          </code>
          {result ? (
            <b class="returns" data-failed={isFailure(replay, result)}>
              {{ returned: 'returns', threw: 'throws', paused: 'pauses with' }[result.exit]}{' '}
              {resultText(replay, result, 20) ?? 'nothing'}
            </b>
          ) : (
            <span>{child ? `waits on line ${replay.callerLine(child)}` : 'running'}</span>
          )}
        </div>
        {drawAll(
          own.filter((variable) => !passed.includes(variable)),
          call,
        )}
        {!child &&
          drawAll(
            variables.filter(({ captured }) => captured),
            call,
            'captured',
          )}
        {drawLine(child ? child.start - 1 : result ? step - 1 : step, child)}
      </li>
    );
  }

  const globals = drawAll(replay.variables(undefined, step), undefined, 'globals');
  const builder = builderAt(data, stack);
  const built =
    builder &&
    drawAll(replay.variables(builder, step), builder, `as ${nameOfCall(replay, builder)} ended`);
  return (
    <Pane name="stack" title="Call stack" aside={count(stack.length, 'call')}>
      <div
        class="scroller"
        ref={scroller}
        tabIndex={0}
        role="group"
        aria-label="Calls in progress, newest first"
      >
        {stack.length > 0 ? (
          <ol class="frames">{shown.map(drawFrame).reverse()}</ol>
        ) : (
          <div class="nothing">No call is running.</div>
        )}
        {built && <div class="globals">{built}</div>}
        {globals && <div class="globals">{globals}</div>}
      </div>
    </Pane>
  );
}
