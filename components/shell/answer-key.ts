import { pageStore } from '#state/progress/page-store.ts';
import { isLeftOutOfKey } from '#state/progress/withheld.ts';

/** Marks each card that the printed key may answer. It needs no card to have hydrated. */
export function followKeySwitch(keySwitch: HTMLInputElement, notice: HTMLElement): void {
  const slug = keySwitch.closest<HTMLElement>('[data-stage]')?.dataset.stage ?? '';
  function mark(): void {
    for (const card of document.querySelectorAll<HTMLElement>('[data-question], [data-exercise]')) {
      const ids = card.dataset.solves?.split(' ') ?? [`${slug}/${card.id}`];
      if (keySwitch.checked)
        card.dataset.key = isLeftOutOfKey(pageStore(), ids) ? 'withheld' : 'shown';
      else delete card.dataset.key;
    }
    notice.hidden = document.querySelector('[data-key=withheld]') === null;
  }
  keySwitch.addEventListener('change', mark);
  // A browser may put the switch back as it was, with no event of its own.
  for (const event of ['pageshow', 'storage', 'beforeprint']) addEventListener(event, mark);
}
