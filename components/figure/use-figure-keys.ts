import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** A key that the focused control uses is not treated as a shortcut. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('input[type=text], select, textarea, [contenteditable], summary')) return true;
  if (key === ' ') return target.matches('button, input:not([type=range])');
  return key.length > 1 && target.matches('input[type=range], input[type=radio]');
}

/** Listens for shortcuts while the focus is anywhere in the figure or question round `element`. */
export function useFigureKeys(
  element: RefObject<Element>,
  onKey: (event: KeyboardEvent) => void,
): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useEffect(() => {
    const host = element.current!.closest<HTMLElement>('figure, [data-question], [data-exercise]')!;
    function listen(event: KeyboardEvent): void {
      if (event.altKey || event.ctrlKey || event.metaKey || belongsToControl(event)) return;
      latest.current(event);
    }
    host.addEventListener('keydown', listen);
    return () => host.removeEventListener('keydown', listen);
  }, []);
}
