import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Schema } from '#state/fields.ts';
import { Button } from '#components/controls/Button.tsx';
import { Memo } from '#components/controls/Memo.tsx';
import { Popover } from '#components/controls/Popover.tsx';
import { usePrinting } from '#components/question/use-printing.ts';
import { Awake, PrintingKey, Untouched } from './contexts.ts';
import { CopyLink } from './CopyLink.tsx';
import { EmbedButton } from './EmbedButton.tsx';
import { SaveMap } from './SaveMap.tsx';
import { linkTo, useFigure, type FigureHandle } from './use-figure.ts';
import { useFullScreen } from './use-full-screen.ts';
import '#components/controls/controls.css';
import './figure.css';

/** What a tag hands to its widget. The reader can change the state, but never the options. */
export interface WidgetProps<State, Options = unknown> {
  id: string;
  title: string;
  initial: State;
  options: Options;
  /** What the answer key shows of a figure that has not been touched. */
  answerKey?: State | undefined;
  /** The caption. */
  children?: ComponentChildren;
}

export type Width = 'text' | 'wide' | 'full';

interface Props<State> extends Omit<WidgetProps<State>, 'options'> {
  widget: string;
  schema: Schema<State>;
  view: (figure: FigureHandle<State>) => ComponentChildren;
  width: Width;
  resetLabel?: string | undefined;
  /** It cannot answer to input yet. */
  loading?: boolean;
}

/** The frame round every widget. It owns the state, so Reset and links need no code in a widget. */
export function Figure<State extends object>(props: Props<State>): JSX.Element {
  const { id, title, widget, initial, schema, view, width } = props;
  const figure = useFigure(id, initial, schema);
  const { update, refuseLink, notice } = figure;
  const untouched = figure.state === initial;
  const printingKey = usePrinting() && document.querySelector('#with-answers:checked') !== null;
  const state = untouched && printingKey ? (props.answerKey ?? initial) : figure.state;
  const element = useRef<HTMLElement>(null);
  const [full, toggleFull] = useFullScreen(element);
  // The caption is not drawn again as the state changes, so its tools look the state up.
  const latest = useRef(state);
  latest.current = state;

  return (
    <figure
      id={id}
      ref={element}
      class={`figure ${width}${full ? ' full-screen' : ''}`}
      data-widget={widget}
      data-awake={(figure.awake && !props.loading) || undefined}
      aria-label={title}
    >
      {notice && (
        <p class="notice" role="alert">
          {notice}
        </p>
      )}
      <div class="figure-body" key={figure.generation}>
        <Awake.Provider value={figure.awake}>
          <Untouched.Provider value={untouched}>
            <PrintingKey.Provider value={printingKey}>
              {view({ state, update, refuseLink })}
            </PrintingKey.Provider>
          </Untouched.Provider>
        </Awake.Provider>
      </div>
      <Memo until={[full]}>
        {() => (
          <figcaption>
            <div class="caption">
              <b>{/[?!]$/.test(title) ? title : `${title}.`}</b> {props.children}
            </div>
            <div class="figure-tools">
              <Button look="quiet" icon="reset" onClick={figure.reset}>
                {props.resetLabel ?? 'Reset'}
              </Button>
              <CopyLink id={id} state={() => latest.current} schema={schema} />
              <EmbedButton
                {...{ id, title }}
                what="figure"
                link={() => linkTo(id, latest.current, schema)}
              />
              <span class="save-map">
                <Popover look="quiet" icon="save" label="Save">
                  {(close) => <SaveMap onSaved={close} />}
                </Popover>
              </span>
              <Button look="quiet" icon={full ? 'shrink' : 'expand'} onClick={toggleFull}>
                {full ? 'Leave full screen' : 'Full screen'}
              </Button>
            </div>
          </figcaption>
        )}
      </Memo>
    </figure>
  );
}
