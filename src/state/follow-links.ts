import { linkedFigure } from './link.ts';

/**
 * Brings into view what the address points at, now and whenever it changes. A figure wakes when
 * it comes into view, and then reads its own state from the link.
 */
export function followLinks(notice: HTMLElement): void {
  function follow(): void {
    const id = linkedFigure(location.hash);
    notice.hidden = true;
    if (id === null) return;
    const figure = document.getElementById(id);
    if (figure?.matches('[data-widget], [data-exercise]')) {
      const folded = figure.closest('details');
      if (folded) folded.open = true;
      figure.scrollIntoView();
    } else {
      notice.textContent = `This link is to a figure called “${id}”, but this page has no such figure.`;
      notice.hidden = false;
      scrollTo(0, 0);
    }
  }

  follow();
  addEventListener('hashchange', follow);
}
