import type { JSX, RefObject } from 'preact';
import { useState } from 'preact/hooks';
import { keepInView } from '#components/controls/keep-in-view.ts';

export interface LineMark {
  /** Set on the one line that is lit. */
  look?: 'running' | 'undoing' | 'failed';
  /** How many calls wait on this line. */
  waiting?: number;
  /** Shown after the line. */
  note?: string | undefined;
}

interface Props {
  lines: number;
  /** The lit line, where the keys start from. */
  at: number | undefined;
  scroller: RefObject<HTMLElement>;
  onLine: ((line: number, backwards: boolean) => void) | undefined;
}

/** Lies over a listing's line numbers, and makes them one tab stop with an arrow-key cursor. */
export function Gutter({ lines, at = 1, scroller, onLine }: Props): JSX.Element | null {
  const [cursor, setCursor] = useState<number | null>(null);
  const rows = (): HTMLElement[] => [
    ...scroller.current!.querySelectorAll<HTMLElement>('.code-line'),
  ];
  const row = cursor === null ? undefined : rows()[cursor - 1];
  if (!onLine) return null;

  const lineUnder = ({ clientY }: MouseEvent): number | null =>
    rows().findIndex((line) => clientY < line.getBoundingClientRect().bottom) + 1 || null;

  function onKeyDown(event: KeyboardEvent): void {
    const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const line = Math.max(1, Math.min(lines, (cursor ?? at) + (move ?? 0)));
    if (event.key === 'Enter') onLine!(line, event.shiftKey);
    else if (!move) return;
    event.preventDefault();
    setCursor(line);
    keepInView(rows()[line - 1]!, scroller.current!);
  }

  return (
    <div
      class="code-gutter"
      tabIndex={0}
      role="application"
      aria-label="Line numbers. Up and down choose a line. Enter runs on to it, and Shift and Enter back to it."
      title="Click a number to run on to that line, or Shift-click to run back to it"
      onKeyDown={onKeyDown}
      onFocus={() => setCursor(cursor ?? at)}
      onBlur={() => setCursor(null)}
      onMouseMove={(event) => setCursor(lineUnder(event))}
      onMouseLeave={() => setCursor(null)}
      onClick={(event) => {
        const line = lineUnder(event);
        if (line) onLine(line, event.shiftKey);
      }}
    >
      {row && <span style={{ top: row.offsetTop }} />}
      <span class="visually-hidden" aria-live="polite">
        {row && `Line ${cursor!}`}
      </span>
    </div>
  );
}
