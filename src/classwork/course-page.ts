// Tells the page that holds this frame the score and the work, and takes the work back.
import { isRecord } from '#state/progress/entries.ts';
import { tellHost } from '#state/host.ts';
import {
  LARGEST_PROGRESS_FILE,
  importProgress,
  progressData,
  readProgressFile,
  type Entries,
} from '#state/progress/progress-file.ts';
import type { ProgressStore } from '#state/progress/store.ts';
import { requireSize } from '#state/files.ts';
import type { Assignment } from './assignment.ts';
import type { Piece } from './pieces.ts';
import { scoreOf, workOn } from './work.ts';

/** Typing is reported once it pauses. A new score is reported at once. */
const PAUSE_MS = 1000;

/** Until the function that this returns is called. `onRefusal` hears why the host's state was not taken. */
export function talkToHost(
  store: ProgressStore,
  pieces: Piece[],
  set: Pick<Assignment, 'language'>,
  onRefusal: (why: string) => void,
): () => void {
  const work = (): Entries => workOn(pieces, store.entries());
  // Nothing is sent until the reader does something, so an empty frame never wipes what the host holds.
  let [hasWorked, isRestoring] = [false, false];
  let sent = { score: 0, text: '' };
  let timer: ReturnType<typeof setTimeout> | undefined;

  function report(): void {
    clearTimeout(timer);
    const entries = work();
    const latest = { score: scoreOf(pieces, entries, set), text: JSON.stringify(entries) };
    // Nor does clearing a shared computer.
    if (!hasWorked || latest.text === sent.text || latest.text === '{}') return;
    sent = latest;
    tellHost('SPLICE.reportScoreAndState', { score: latest.score, state: progressData(entries) });
  }

  function onChange(): void {
    if (isRestoring) return;
    hasWorked = true;
    clearTimeout(timer);
    if (scoreOf(pieces, work(), set) === sent.score) timer = setTimeout(report, PAUSE_MS);
    else report();
  }

  function restore(state: unknown): void {
    const text = typeof state === 'string' ? state : JSON.stringify(state);
    requireSize(text.length, LARGEST_PROGRESS_FILE);
    const { entries } = readProgressFile(text);
    isRestoring = true;
    importProgress(store, { entries: workOn(pieces, entries), setAside: 0 });
    isRestoring = false;
    // A reply that comes late holds work that the last report lacked.
    report();
  }

  function onMessage({ source, data }: MessageEvent<unknown>): void {
    if (source !== parent || !isRecord(data) || data.subject !== 'SPLICE.getState.response') return;
    const { state } = data;
    if (!state || (isRecord(state) && Object.keys(state).length === 0)) return;
    try {
      restore(state);
    } catch (error) {
      onRefusal((error as Error).message);
    }
  }

  const listening = new AbortController();
  addEventListener('message', onMessage, { signal: listening.signal });
  addEventListener('pagehide', report, { signal: listening.signal });
  const unsubscribe = store.subscribe(onChange);
  tellHost('SPLICE.getState');
  return () => {
    report();
    listening.abort();
    unsubscribe();
  };
}
