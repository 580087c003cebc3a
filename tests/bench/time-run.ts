import { button } from '../browser/book.ts';

/** From the press of Run until the player shows the recording. */
export const timeRun = (figure) =>
  button(figure, 'Run').evaluate(async (run) => {
    const start = performance.now();
    const frame = run.closest('figure');
    run.click();
    do await new Promise(requestAnimationFrame);
    while (!frame.dataset.outcome);
    return performance.now() - start;
  });
