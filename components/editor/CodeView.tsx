import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { keepInView } from '#components/controls/keep-in-view.ts';
import type { Editor } from './code-mirror.ts';
import { Gutter, type LineMark } from './Gutter.tsx';
import type { Token } from './highlight.ts';
import './editor.css';

export interface Highlighted {
  code: string;
  lines: Token[][];
}

interface Props {
  code: string;
  label: string;
  /** Code that was highlighted ahead of time. Any other loads the highlighter. */
  highlighted?: Highlighted | undefined;
  marks: Map<number, LineMark>;
  /** Without it, the code cannot be edited. */
  onEdit?: ((code: string) => void) | undefined;
  onRun?: (() => void) | undefined;
  onLine?: ((line: number, backwards: boolean) => void) | undefined;
}

function useLines(code: string, given: Highlighted | undefined, resting: boolean): Token[][] {
  const [own, setOwn] = useState<Highlighted>();
  const known = [given, own].find((highlighted) => highlighted?.code === code);
  useEffect(() => {
    if (known || resting) return;
    // Without its colours the code still reads.
    void import('./highlight.ts').then(
      ({ highlightLines }) => setOwn({ code, lines: highlightLines(code) }),
      () => null,
    );
  }, [code, known, resting]);
  return useMemo(() => known?.lines ?? code.split('\n').map((line) => [[line, '']]), [code, known]);
}

/** A listing with marks on its lines. While it has the focus, an editor lies in its place. */
export function CodeView(props: Props): JSX.Element {
  const { code, label, marks, onEdit, onLine } = props;
  const latest = useRef(props);
  latest.current = props;
  const [scroller, host] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const editor = useRef<Editor>();
  const clicked = useRef<{ x: number; y: number } | null>(null);
  const [editing, setEditing] = useState(false);
  const [failed, setFailed] = useState(false);
  const lines = useLines(code, props.highlighted, editing);

  async function edit(): Promise<void> {
    const loaded = await import('./code-mirror.ts').catch(() => null);
    if (!scroller.current?.contains(document.activeElement)) return;
    editor.current ??= loaded?.openEditor({
      parent: host.current!,
      code: latest.current.code,
      label,
      onEdit: (text) => latest.current.onEdit?.(text),
      onRun: () => latest.current.onRun?.(),
    });
    setFailed(!loaded);
    setEditing(true);
  }

  useLayoutEffect(() => {
    if (!editing) return;
    if (editor.current) editor.current.focus(clicked.current);
    else host.current!.querySelector('textarea')!.focus();
    clicked.current = null;
  }, [editing]);
  useLayoutEffect(() => editor.current?.show(code), [code]);
  useEffect(() => () => editor.current?.destroy(), []);

  const lit = [...marks].find(([, { look }]) => look)?.[0];
  useLayoutEffect(() => {
    const line = scroller.current!.querySelector<HTMLElement>('[aria-current]');
    if (line && !editing) keepInView(line, scroller.current!);
  }, [lit, editing]);

  const texts = useMemo(
    () =>
      lines.map((tokens) => (
        <span>
          {tokens.map(([text, classes]) => (classes ? <span class={classes}>{text}</span> : text))}
        </span>
      )),
    [lines],
  );
  return (
    <div class="scroller editor code-view" ref={scroller} data-editing={editing}>
      <Gutter
        lines={lines.length}
        at={lit}
        scroller={scroller}
        onLine={editing ? undefined : onLine}
      />
      <pre
        tabIndex={editing ? -1 : 0}
        role="group"
        aria-label={label}
        aria-hidden={editing || undefined}
        data-editable={Boolean(onEdit)}
        onPointerDown={({ clientX, clientY }) => (clicked.current = { x: clientX, y: clientY })}
        onFocus={() => onEdit && void edit()}
      >
        {texts.map((text, index) => {
          const { look, waiting, note } = marks.get(index + 1) ?? {};
          return (
            <span
              class="code-line"
              aria-current={look && 'step'}
              data-look={look}
              data-waiting={waiting}
              data-note={note}
            >
              {text}
            </span>
          );
        })}
      </pre>
      <div
        ref={host}
        class="code-editor"
        hidden={!editing}
        // The focus also seems to go when the reader switches windows.
        onFocusOut={() =>
          setTimeout(() => setEditing(host.current?.contains(document.activeElement) ?? false))
        }
      >
        {failed && (
          <textarea
            aria-label={label}
            spellcheck={false}
            value={code}
            onInput={(event) => onEdit?.(event.currentTarget.value)}
          />
        )}
      </div>
    </div>
  );
}
