/** Scrolls the pane alone. `scrollIntoView` would move the page as well. */
export function keepInView(line: HTMLElement, pane: HTMLElement): void {
  const bottom = line.offsetTop + line.offsetHeight * 2 - pane.clientHeight;
  pane.scrollTop = Math.min(Math.max(pane.scrollTop, bottom), line.offsetTop - line.offsetHeight);
}
