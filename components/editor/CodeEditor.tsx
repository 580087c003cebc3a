import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Editor } from './code-mirror.ts';
import './editor.css';

interface Props {
  code: string;
  label: string;
  /** The code as it looks until the editor has loaded. */
  still: ComponentChildren;
  onEdit: (code: string) => void;
  onRun: () => void;
}

/** A listing that turns into an editor when it gets the focus. */
export function CodeEditor(props: Props): JSX.Element {
  const latest = useRef(props);
  latest.current = props;
  const [box, still] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const editor = useRef<Editor>();
  const clicked = useRef<{ x: number; y: number } | null>(null);
  const [stage, setStage] = useState<'still' | 'open' | 'failed'>('still');
  // Not state, since a focus and a click may both come before the next drawing.
  const asked = useRef(false);

  async function load(): Promise<void> {
    if (asked.current) return;
    asked.current = true;
    const loaded = await import('./code-mirror.ts').catch(() => null);
    if (loaded) {
      // Out of the flow, the listing keeps the focus while the editor takes its place.
      still.current!.style.position = 'absolute';
      editor.current = loaded.openEditor({
        parent: box.current!,
        code: latest.current.code,
        label: props.label,
        at: clicked.current,
        onEdit: (code) => latest.current.onEdit(code),
        onRun: () => latest.current.onRun(),
      });
    }
    setStage(loaded ? 'open' : 'failed');
  }

  useLayoutEffect(() => editor.current?.show(props.code), [props.code]);
  useEffect(() => () => editor.current?.destroy(), []);

  return (
    <div class="editor" ref={box}>
      <div
        ref={still}
        class="editor-still"
        hidden={stage === 'open' || stage === 'failed'}
        tabIndex={0}
        role="group"
        aria-label={props.label}
        onPointerDown={({ clientX, clientY }) => (clicked.current = { x: clientX, y: clientY })}
        onFocus={() => void load()}
        onClick={() => void load()}
      >
        {props.still}
      </div>
      {stage === 'failed' && (
        <textarea
          aria-label={props.label}
          spellcheck={false}
          value={props.code}
          onInput={(event) => props.onEdit(event.currentTarget.value)}
        />
      )}
    </div>
  );
}
