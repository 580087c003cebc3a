import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { countUpTo } from '#engine/trace/storage.ts';
import { Pane } from '#components/controls/Pane.tsx';
import { count } from '#components/controls/words.ts';
import type { Moment, Program } from './program.ts';
import { useSize } from './use-size.ts';

/** A line's height in ems, as in panes.css. Only the lines that fit the pane are ever drawn. */
const LINE_HEIGHT = 1.55;

/** Browsers limit an element's height, so a longer log scrolls by more than a line per line. */
const MAX_HEIGHT_IN_LINES = 100_000;

/** A line with this many characters may need scrolling, so it can take the keyboard focus. */
const LONG_LINE = 150;

interface Props {
  moment: Moment<unknown>;
  log: NonNullable<Program<never>['log']>;
  seek: (step: number) => void;
}

export function LogPane({ moment: { trace, event }, log, seek }: Props): JSX.Element {
  const steps = trace.stepsLabelled(log.labels);
  const written = countUpTo(steps, event.step);
  const element = useRef<HTMLDivElement>(null);
  const room = Math.ceil(useSize(element, { width: 0, height: 40 }).height / LINE_HEIGHT);
  // How far the reader has scrolled back from the newest line.
  const [linesBack, setLinesBack] = useState(0);

  useLayoutEffect(() => {
    // The pane is laid out in reverse, so 0 is the bottom and it stays there as lines come.
    if (linesBack > 0) element.current!.scrollTop = 0;
    setLinesBack(0);
  }, [trace, written]);

  function onScroll(): void {
    const { scrollTop, scrollHeight, clientHeight } = element.current!;
    const inView = Math.floor(
      (clientHeight / scrollHeight) * Math.min(written, MAX_HEIGHT_IN_LINES),
    );
    const share = Math.abs(scrollTop) / (scrollHeight - clientHeight || 1);
    setLinesBack(Math.round(Math.min(1, share) * (written - inView)));
  }

  const end = Math.max(0, written - linesBack);
  const lines = Array.from(steps.subarray(Math.max(0, end - room), end), (step) => {
    const { text, tone, depth = 0 } = log.line(trace.event(step), trace);
    return (
      <div
        class="log-line"
        data-tone={tone}
        style={{ '--depth': depth }}
        data-now={step === event.step}
        title={text}
        tabIndex={step === event.step && text.length > LONG_LINE ? 0 : undefined}
        onClick={() => seek(step)}
      >
        {text}
      </div>
    );
  });

  return (
    <Pane name="log" title="Recursion log" aside={count(written, 'line')}>
      <div
        class="scroller log"
        ref={element}
        tabIndex={0}
        role="group"
        aria-label="Recursion log"
        onScroll={onScroll}
      >
        <div style={{ '--lines': Math.min(written, MAX_HEIGHT_IN_LINES) }}>
          <div class="log-window">{lines}</div>
        </div>
      </div>
    </Pane>
  );
}
