import { isFramed, lentStore, reportHeight } from '#state/host.ts';

/** What a page does once `?embed=` has put it in a frame. */
export function settleInFrame(tools: HTMLElement): void {
  const { dataset } = document.documentElement;
  if (dataset.embed === undefined || !isFramed()) return;
  reportHeight();
  const shown = document.getElementById(dataset.embed);
  if (lentStore()) dataset.inAssignment = '';
  else if (shown?.matches('[data-exercise], [data-right]'))
    import('#components/classwork/FrameTools.tsx').then(
      ({ showFrameTools }) => showFrameTools(shown, tools),
      () =>
        (tools.textContent =
          'Part of this frame did not load, so it cannot report your score. Reload the page.'),
    );
}
