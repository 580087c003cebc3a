import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { OceanSettings } from '#worker/runs/growth.ts';

const MOST_UNDOS = 100;

/** Each of these begins something new, so all that one drag paints is undone together. */
const GESTURES = ['pointerdown', 'keydown', 'change', 'drop', 'paste'];

/** Watches the map, whatever changes it. Gives null when there is nothing to undo. */
export function useUndo(
  { rows, cols, map }: OceanSettings,
  restore: (earlier: OceanSettings) => void,
  within: RefObject<Element>,
): (() => void) | null {
  const [history, setHistory] = useState<OceanSettings[]>([]);
  const last = useRef({ ocean: { rows, cols, map }, fresh: true });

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
    const { ocean, fresh } = last.current;
    if (ocean.map === map && ocean.rows === rows && ocean.cols === cols) return;
    if (fresh) setHistory((before) => [...before, ocean].slice(-MOST_UNDOS));
    last.current = { ocean: { rows, cols, map }, fresh: false };
  }, [rows, cols, map]);

  const earlier = history.at(-1);
  if (!earlier) return null;
  return () => {
    last.current = { ocean: earlier, fresh: true };
    setHistory(history.slice(0, -1));
    restore(earlier);
  };
}
