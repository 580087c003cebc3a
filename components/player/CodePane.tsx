import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { spell } from '#state/spelling.ts';
import { keepInView } from '#components/controls/keep-in-view.ts';
import { Pane } from '#components/controls/Pane.tsx';
import { useLanguage } from '#components/controls/use-language.ts';
import { count, shownValue } from '#components/controls/words.ts';
import type { Moment, Program } from './program.ts';
import { useSize } from './use-size.ts';

interface Props<Settings> {
  moment: Moment<Settings>;
  program: Program<Settings>;
  /** Highlighted at build time, by Sources.astro. */
  code: ComponentChildren;
}

/** The running function, with the current line lit and a mark where its callers wait. */
export function CodePane<Settings>({ moment, program, code }: Props<Settings>): JSX.Element {
  const { sources = [], sourceAt, landmark } = program;
  const source = sources[sourceAt?.(moment) ?? 0];
  const { trace, event, stack } = moment;
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element, { width: 0, height: 0 });
  const language = useLanguage();
  const waitsAt = stack.length > 1 ? trace.event(stack.at(-1)!.start - 1).label : null;
  const returned =
    event.kind === 'return' && event.value !== undefined ? shownValue(event.value) : null;

  // The listing is static HTML that Preact does not render, so its lines are marked through the
  // DOM.
  useLayoutEffect(() => {
    if (!language) return;
    const otherLanguage = `[data-only]:not([data-only~=${language}])`;
    for (const listing of element.current!.querySelectorAll<HTMLElement>('[data-source]')) {
      listing.hidden = listing.dataset.source !== source;
      for (const line of listing.querySelectorAll<HTMLElement>('[data-labels]')) {
        const labels = line.closest(otherLanguage) ? [] : line.dataset.labels!.split(' ');
        const lit = !listing.hidden && labels.includes(event.label);
        if (lit) line.setAttribute('aria-current', 'step');
        else line.removeAttribute('aria-current');
        line.classList.toggle(
          'undoing',
          lit && event.label === landmark?.label && !!landmark.undoes,
        );
        line.classList.toggle('waiting', waitsAt !== null && labels.includes(waitsAt));
        line.dataset.returns = lit && returned ? spell(returned, language) : '';
        if (lit) keepInView(line, element.current!);
      }
    }
  }, [source, event.label, waitsAt, returned, language, size]);

  const waiting = waitsAt !== null && (
    <span class="waiting-count">{count(stack.length - 1, 'call waits', 'calls wait')} here</span>
  );
  return (
    <Pane name="code" title="Code" aside={waiting}>
      <div
        class="scroller"
        ref={element}
        tabIndex={0}
        role="group"
        aria-label="The code that is running"
      >
        {code}
      </div>
    </Pane>
  );
}
