import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** A presenter's clicker presses the button that claims its key, or else moves the first slider. */
function click(figure: HTMLElement, key: 'PageDown' | 'PageUp'): void {
  const button = figure.querySelector<HTMLElement>(
    `[aria-keyshortcuts~=${key}]:not([aria-disabled=true])`,
  );
  const slider = figure.querySelector<HTMLInputElement>('input[type=range]');
  if (figure.querySelector('[aria-keyshortcuts~=PageDown]')) button?.click();
  else if (slider) {
    slider.stepUp(key === 'PageDown' ? 1 : -1);
    slider.dispatchEvent(new Event('input'));
  }
}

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
      if (event.key !== 'PageDown' && event.key !== 'PageUp') return;
      event.preventDefault();
      click(element.current!, event.key);
    };
    document.documentElement.classList.add('presenting');
    document.addEventListener('fullscreenchange', onChange);
    document.addEventListener('keydown', onKey);
    return () => {
      document.documentElement.classList.remove('presenting');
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
