import { options } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** A browser lays out the paper as soon as it has said that it will, so the drawing cannot wait. */
function drawAtOnce(change: () => void): void {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is only put back
  const usual = options.debounceRendering ?? queueMicrotask;
  options.debounceRendering = (draw) => draw();
  change();
  options.debounceRendering = usual;
}

/** True while the page is being printed, when it must show nothing of this reader's work. */
export function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const paper = matchMedia('print');
    const listening = new AbortController();
    let begun = false;
    function onChange({ type }: Event): void {
      if (type !== 'change') begun = type === 'beforeprint';
      drawAtOnce(() => setPrinting(begun || (type === 'change' && paper.matches)));
    }
    paper.addEventListener('change', onChange, { signal: listening.signal });
    for (const event of ['beforeprint', 'afterprint'])
      addEventListener(event, onChange, { signal: listening.signal });
    setPrinting(paper.matches);
    return () => listening.abort();
  }, []);
  return printing;
}
