import { PROGRESS_VERSION, readEntry, type Entry, type Kind, type Name } from './entries.ts';
import { merge } from './merge.ts';

const PREFIX = 'swisland-saga:progress:';

type Shelf = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

function decode(name: string, text: string): Entry | null {
  try {
    const { v: version, ...stored } = JSON.parse(text) as Record<string, unknown>;
    const checked = readEntry(name, stored, version);
    return 'value' in checked ? checked.value : null;
  } catch {
    return null;
  }
}

/**
 * Progress in the browser's storage. Each entry has its own key, so two tabs write to the same one
 * only when they work on the same thing. A key that holds something unreadable is never written to:
 * its entry moves on to `<key>~1`, and so on. A tab of an older edition does the same with what
 * this one writes, so an entry is the merger of all its keys that can be read.
 */
export class ProgressStore {
  private readonly shelf: () => Shelf;
  /** What the browser would not keep. It lasts as long as the page. */
  private readonly unsaved = new Map<string, Entry>();
  private readonly listeners = new Set<() => void>();

  /** Merely naming `localStorage` throws where it is blocked, so it is asked for each time. */
  constructor(shelf: () => Shelf) {
    this.shelf = shelf;
  }

  read<Of extends Kind>(name: Name<Of>): Entry<Of> | null {
    return (
      this.unsaved.get(name) ??
      this.find(name).readable.reduce<Entry<Of> | null>(
        (merged, { entry }) => merge(name, merged, entry as Entry<Of>),
        null,
      )
    );
  }

  write<Of extends Kind>(name: Name<Of>, entry: Entry<Of>): void {
    try {
      const { readable, free } = this.find(name);
      const [key = free, ...merged] = readable.map(({ key }) => key);
      this.shelf().setItem(key, JSON.stringify({ ...entry, v: PROGRESS_VERSION }));
      for (const other of merged) this.shelf().removeItem(other);
      this.unsaved.delete(name);
    } catch {
      this.unsaved.set(name, entry);
    }
    for (const listener of this.listeners) listener();
  }

  /** Removes every entry, and all that was set aside. */
  clear(): void {
    for (const { key } of this.stored()) this.shelf().removeItem(key);
    this.unsaved.clear();
    for (const listener of this.listeners) listener();
  }

  isUnsaved(name?: Name): boolean {
    return name ? this.unsaved.has(name) : this.unsaved.size > 0;
  }

  isBlocked(): boolean {
    try {
      return this.shelf().length < 0;
    } catch {
      return true;
    }
  }

  /** All of them, or all of one kind. */
  entries<Of extends Kind = Kind>(kind?: Of): Record<Name<Of>, Entry<Of>> {
    const names = [...this.stored().map(({ name }) => name), ...this.unsaved.keys()] as Name<Of>[];
    return Object.fromEntries(
      names.flatMap((name) => {
        const entry = (!kind || name.startsWith(`${kind}:`)) && this.read(name);
        return entry ? [[name, entry]] : [];
      }),
    ) as Record<Name<Of>, Entry<Of>>;
  }

  /** The text of all that is damaged or from a newer edition, by its key. */
  setAside(only?: Name): Record<string, string> {
    const unreadable = this.stored().filter(
      ({ name, text }) => (only ?? name) === name && !decode(name, text),
    );
    return Object.fromEntries(unreadable.map(({ key, text }) => [key, text]));
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private find(name: string): { readable: { key: string; entry: Entry }[]; free: string } {
    const readable = [];
    for (let slot = 0; ; slot++) {
      const key = PREFIX + name + (slot > 0 ? `~${slot}` : '');
      const text = this.isBlocked() ? null : this.shelf().getItem(key);
      if (text === null) return { readable, free: key };
      const entry = decode(name, text);
      if (entry) readable.push({ key, entry });
    }
  }

  private stored(): { key: string; name: string; text: string }[] {
    if (this.isBlocked()) return [];
    const shelf = this.shelf();
    return Array.from({ length: shelf.length }, (_, index) => shelf.key(index) ?? '')
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => ({
        key,
        name: key.slice(PREFIX.length).replace(/~\d+$/, ''),
        text: shelf.getItem(key) ?? '',
      }));
  }
}
