import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { KeptMaps, sameMap, type DrawnMap } from '#state/kept-maps.ts';
import { closeLink, linkedFigure } from '#state/link.ts';
import { askToKeepStorage } from '#state/progress/persistence.ts';
import { BROWSER_SHELF } from '#state/shelves.ts';
import { MapHistory } from './map-history.ts';

/** Each of these events begins a new undo step, so all that one drag paints is undone together. */
const GESTURES = ['pointerdown', 'keydown', 'change', 'drop', 'paste'];

/**
 * Restoring the defaults or opening a link mounts the view again, so the history is stored outside
 * the view.
 */
const histories = new WeakMap<Element, MapHistory>();

function isStroke(event: Event): boolean {
  const paints =
    event instanceof KeyboardEvent
      ? ['Enter', ' '].includes(event.key)
      : event.type === 'pointerdown';
  return paints && (event.target as Element).closest('.board') !== null;
}

function historyOf(figure: Element, initial: DrawnMap): MapHistory {
  const stage = figure.closest<HTMLElement>('[data-stage]')?.dataset.stage;
  const name = stage ? `${stage}/${figure.id}` : figure.id;
  const made = histories.get(figure) ?? new MapHistory(new KeptMaps(name, BROWSER_SHELF), initial);
  histories.set(figure, made);
  return made;
}

export interface MapUndo {
  /** Null until the figure has been hydrated. */
  maps: MapHistory | null;
  undo: () => void;
  redo: () => void;
}

/**
 * Records every change to the map, to save it and to undo it. `show` replaces the map that is
 * shown.
 */
export function useMapHistory(
  { rows, cols, map }: DrawnMap,
  show: (map: DrawnMap) => void,
  within: RefObject<Element>,
): MapUndo {
  const shown = { rows, cols, map };
  const [{ maps }, setMaps] = useState<{ maps: MapHistory | null }>({ maps: null });
  const latestShow = useRef(show);
  latestShow.current = show;

  /** A link that stayed in the address would hide the reader's own map after a reload. */
  function closeLinkAndRender(own: MapHistory): void {
    closeLink(within.current!.closest('figure')!.id);
    setMaps({ maps: own });
  }

  function travel(own: MapHistory | null, way: 'undo' | 'redo'): void {
    if (!own || (way === 'undo' ? own.past : own.future).length === 0) return;
    own[way]();
    latestShow.current(own.now);
    closeLinkAndRender(own);
  }

  useEffect(() => {
    const figure = within.current!.closest('figure')!;
    const isFirstMount = !histories.has(figure);
    const linked = linkedFigure(location.hash) === figure.id;
    const own = historyOf(figure, shown);
    own.beginGesture(false);
    if (isFirstMount) {
      // A link is opened next, by mounting the view again.
      if (!linked && !sameMap(own.now, shown)) latestShow.current(own.now);
    } else if (linked || own.visiting) own.visit(shown);
    else own.change(shown);
    setMaps({ maps: own });

    function onKey(event: KeyboardEvent): void {
      const target = event.target as Element;
      const isForThisFigure = target === document.body || figure.contains(target);
      if (!isForThisFigure || target.matches('input[type=text], textarea')) return;
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y'].includes(key)) return;
      event.preventDefault();
      travel(own, key === 'y' || event.shiftKey ? 'redo' : 'undo');
    }
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('keydown', onKey, { signal });
    for (const gesture of GESTURES)
      document.addEventListener(gesture, (event) => own.beginGesture(isStroke(event)), {
        capture: true,
        signal,
      });
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    if (!maps || sameMap(maps.now, shown)) return;
    if (maps.past.length === 0) askToKeepStorage();
    maps.change(shown);
    closeLinkAndRender(maps);
  }, [rows, cols, map]);

  return { maps, undo: () => travel(maps, 'undo'), redo: () => travel(maps, 'redo') };
}
