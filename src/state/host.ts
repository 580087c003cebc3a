// Messages to the page that holds this one in a frame. It may ignore them all.
import type { ProgressStore } from './progress/store.ts';

export const isFramed = (): boolean => parent !== window;

/** An assignment lends its store to the frames that it opens, which works with storage blocked too. */
export type LentFrame = HTMLIFrameElement & { progress?: ProgressStore };

export const lentStore = (): ProgressStore | undefined =>
  (globalThis.frameElement as LentFrame | null | undefined)?.progress;

let sent = 0;

/** A course page can be anywhere. It hears only of the work that it has itself put in the frame. */
export function tellHost(subject: string, carried: object = {}): void {
  parent.postMessage({ subject, message_id: `swisland-${Date.now()}-${++sent}`, ...carried }, '*');
}

export function reportHeight(): void {
  let told = 0;
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    // In full screen, the figure is out of the page's flow.
    if (height === told || height === 0 || document.querySelector('.full-screen')) return;
    told = height;
    tellHost('lti.frameResize', { height });
  }).observe(document.body);
}
