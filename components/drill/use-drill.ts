import { useState } from 'preact/hooks';
import { DRILL_KEY, type DrillKey } from '#drills/drill.ts';
import { linkedFigure } from '#state/link.ts';
import { useFigure } from '#components/figure/use-figure.ts';

interface Dealing {
  /** For `DrillCard`. */
  card: DrillKey & { id: string; notice: string | null; deal: number };
  /** Puts another drill in its place. With `focus`, the reader is taken to it. */
  show: (key: DrillKey, focus?: boolean) => void;
}

/** Which drill is showing: first the default, then whatever a link or the reader asks for. */
export function useDrill(id: string, initial: DrillKey): Dealing {
  const { state, update, notice, generation } = useFigure(id, initial, DRILL_KEY);
  const [{ deal, leftBehind }, setDealt] = useState({ deal: 0, leftBehind: -1 });

  function show(key: DrillKey, focus = true): void {
    // Otherwise a reload would bring back the drill that the reader has left.
    if (linkedFigure(location.hash) === id)
      history.replaceState(null, '', location.pathname + location.search);
    update(key);
    setDealt({ deal: focus ? deal + 1 : deal, leftBehind: generation });
  }
  return { card: { ...state, id, deal, notice: leftBehind === generation ? null : notice }, show };
}
