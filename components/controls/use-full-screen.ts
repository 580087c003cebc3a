import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Styles make the element fill the window, so this also works where a browser has no full screen. */
export function useFullScreen(
  element: RefObject<HTMLElement>,
): [full: boolean, toggle: () => void] {
  const [full, setFull] = useState(false);

  useEffect(() => {
    if (!full) return;
    const onChange = (): void => setFull(document.fullscreenElement === element.current);
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'Escape') setFull(false);
    };
    document.addEventListener('fullscreenchange', onChange);
    document.addEventListener('keydown', onKey);
    return () => {
      document.removeEventListener('fullscreenchange', onChange);
      document.removeEventListener('keydown', onKey);
      if (document.fullscreenElement) void document.exitFullscreen();
      element.current?.scrollIntoView({ block: 'nearest' });
    };
  }, [full]);

  function toggle(): void {
    if (!full && document.fullscreenEnabled) element.current?.requestFullscreen().catch(() => null);
    setFull(!full);
  }

  return [full, toggle];
}
