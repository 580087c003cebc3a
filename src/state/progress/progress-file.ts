// Progress as a file, to carry to another browser.
import {
  isKnownVersion,
  isRecord,
  PROGRESS_VERSION,
  readEntry,
  type Entry,
  type Name,
} from './entries.ts';
import { merge } from './merge.ts';
import type { ProgressStore } from './store.ts';

const FORMAT = 'swisland-saga-progress';

export const LARGEST_PROGRESS_FILE = 5_000_000;

export const LONGEST_NAME = 100;

export type Entries = Record<Name, Entry>;

/** What a file holds, and what a course page keeps for a frame. */
export const progressData = (entries: Entries, more: object = {}): object => ({
  format: FORMAT,
  v: PROGRESS_VERSION,
  ...more,
  entries,
});

export const asFile = (data: object): string => `${JSON.stringify(data, null, 2)}\n`;

export function exportProgress(store: ProgressStore, name = ''): string {
  const data = progressData(store.entries(), { name: name.trim() || undefined });
  return asFile({ ...data, setAside: store.setAside() });
}

export interface ProgressFile {
  entries: Entries;
  /** Whose it says it is, or ''. */
  name: string;
  /** What a hand-in has besides, not yet checked. */
  handIn: unknown;
  /** How many entries were unreadable when it was exported. */
  setAside: number;
}

/** It throws a clause that names the fault. */
export function readProgressFile(text: string): ProgressFile {
  let file: unknown;
  try {
    file = JSON.parse(text.trim());
  } catch {
    throw new Error(
      text.includes(FORMAT)
        ? 'it is damaged, perhaps cut short'
        : 'it is not a progress file from this book',
    );
  }
  if (!isRecord(file) || file.format !== FORMAT)
    throw new Error('it is not a progress file from this book');
  if (typeof file.v === 'number' && file.v > PROGRESS_VERSION)
    throw new Error(`it is in format ${file.v}, from a newer edition of this book`);
  if (!isKnownVersion(file.v) || !isRecord(file.entries))
    throw new Error('it is damaged: its version or its entries are missing');
  const entries = Object.entries(file.entries).map(([name, value]): [Name, Entry] => {
    const checked = readEntry(name, value, file.v);
    if ('problem' in checked)
      throw new Error(`it is damaged at "${name.slice(0, 60)}": ${checked.problem}`);
    return [name as Name, checked.value];
  });
  return {
    entries: Object.fromEntries(entries),
    name: typeof file.name === 'string' ? file.name.trim().slice(0, LONGEST_NAME) : '',
    handIn: file.handIn,
    setAside: isRecord(file.setAside) ? Object.keys(file.setAside).length : 0,
  };
}

export interface Imported {
  entries: number;
  /** How many of those the browser would not store. */
  unsaved: number;
  /** How many more the file holds that were unreadable when it was exported. */
  setAside: number;
}

export function importProgress(
  store: ProgressStore,
  { setAside, ...file }: Pick<ProgressFile, 'entries' | 'setAside'>,
): Imported {
  const entries = Object.entries(file.entries) as [Name, Entry][];
  for (const [name, entry] of entries) store.write(name, merge(name, store.read(name), entry));
  const unsaved = entries.filter(([name]) => store.isUnsaved(name)).length;
  return { entries: entries.length, unsaved, setAside };
}
