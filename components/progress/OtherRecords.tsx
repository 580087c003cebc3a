import type { JSX } from 'preact';
import { kindOf, type Entries } from '#state/progress/entries.ts';
import { PAGE_SHELVES } from '#state/progress/page-store.ts';
import { storesOn, type ProgressStore } from '#state/progress/store.ts';
import { Button } from '#components/controls/Button.tsx';
import { dateAndTime } from '#components/controls/words.ts';
import { downloadProgress } from './KeepingNotice.tsx';
import './records.css';

export interface OtherRecord {
  store: ProgressStore;
  /** When it was last worked on. */
  at: number;
}

/** 0 if there is no work. Opening an assignment is none. */
export const lastWorked = (entries: Entries): number =>
  Object.entries(entries)
    .filter(([name]) => kindOf(name) !== 'assignment')
    .reduce((latest, [, { at }]) => Math.max(latest, at, 1), 0);

/** The records in this browser that have work, the latest first. `only` picks the work that counts. */
export function otherRecords(
  open: ProgressStore,
  only = (entries: Entries): Entries => entries,
): OtherRecord[] {
  return storesOn(PAGE_SHELVES)
    .filter(({ record }) => !open.isInBrowser || record !== open.record)
    .map((store) => ({ store, at: lastWorked(only(store.entries())) }))
    .filter(({ at }) => at > 0)
    .sort((a, b) => b.at - a.at);
}

interface Props {
  records: OtherRecord[];
  /** Without it, each record can be exported instead. */
  onOpen?: (record: string) => void;
}

export function OtherRecords({ records, onOpen }: Props): JSX.Element {
  return (
    <ul class="other-records" aria-label="Other work in this browser">
      {records.map(({ store, at }) => (
        <li key={store.record}>
          <span>
            <b>{store.owner || 'No name'}</b>, {dateAndTime(at)}
          </span>
          {onOpen ? (
            <Button onClick={() => onOpen(store.record)}>Open this work</Button>
          ) : (
            <Button onClick={() => downloadProgress(store)}>Export this work</Button>
          )}
        </li>
      ))}
    </ul>
  );
}
