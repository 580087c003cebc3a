// Progress as a file, to carry to another browser.
import { check } from '../fields.ts';
import { ENTRIES, kindOf, PROGRESS_VERSION, type Entry, type Name } from './entries.ts';
import type { ProgressStore } from './store.ts';

const FORMAT = 'swisland-saga-progress';

export const LARGEST_PROGRESS_FILE = 5_000_000;

export function exportProgress(store: ProgressStore): string {
  const file = {
    format: FORMAT,
    v: PROGRESS_VERSION,
    entries: store.entries(),
    setAside: store.setAside(),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function readEntries(text: string): [Name, Entry][] {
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
  if (file.v !== PROGRESS_VERSION || !isRecord(file.entries))
    throw new Error('it is damaged: its version or its entries are missing');
  return Object.entries(file.entries).map(([name, value]) => {
    const kind = kindOf(name);
    const checked =
      kind && isRecord(value) ? check<Entry>(ENTRIES[kind], value) : { problem: 'is not an entry' };
    if ('problem' in checked)
      throw new Error(`it is damaged at "${name.slice(0, 60)}": ${checked.problem}`);
    return [name as Name, checked.value];
  });
}

/** Nothing done here is undone. Of two drafts the later is shown, and the other kept as `earlier`. */
function merge(here: Entry | null, incoming: Entry): Entry {
  if (!here) return incoming;
  if ('code' in here && 'code' in incoming) {
    if (here.code === incoming.code) return here;
    const [older, newer] = here.at > incoming.at ? [incoming, here] : [here, incoming];
    return { ...newer, earlier: older.code };
  }
  return 'solved' in here && !here.solved ? incoming : here;
}

/** Gives the number of entries in the file. A file with any fault throws, and changes nothing. */
export function importProgress(store: ProgressStore, text: string): number {
  const entries = readEntries(text);
  for (const [name, entry] of entries) store.write(name, merge(store.read(name), entry));
  return entries.length;
}
