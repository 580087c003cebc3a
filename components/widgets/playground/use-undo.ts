import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Seascape } from '../../../src/worker/runs/growth.ts';

const MOST_UNDOS = 100;

/** Each of these begins something new, so all that one drag paints is undone together. */
const GESTURES = ['pointerdown', 'keydown', 'change', 'drop', 'paste'];

/** Watches the map, whatever changes it. Gives null when there is nothing to undo. */
export function useUndo(
  { rows, cols, map }: Seascape,
  restore: (earlier: Seascape) => void,
  within: RefObject<Element>,
): (() => void) | null {
  const [history, setHistory] = useState<Seascape[]>([]);
  const last = useRef({ seascape: { rows, cols, map }, fresh: true });

  useEffect(() => {
    const listening = new AbortController();
    const figure = within.current!.closest('figure')!;
    for (const gesture of GESTURES)
      figure.addEventListener(gesture, () => (last.current.fresh = true), {
        capture: true,
        signal: listening.signal,
      });
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    const { seascape, fresh } = last.current;
    if (seascape.map === map && seascape.rows === rows && seascape.cols === cols) return;
    if (fresh) setHistory((before) => [...before, seascape].slice(-MOST_UNDOS));
    last.current = { seascape: { rows, cols, map }, fresh: false };
  }, [rows, cols, map]);

  const earlier = history.at(-1);
  if (!earlier) return null;
  return () => {
    last.current = { seascape: earlier, fresh: true };
    setHistory(history.slice(0, -1));
    restore(earlier);
  };
}
