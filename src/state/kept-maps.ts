import * as v from 'valibot';
import { MAX_SIDE } from '#engine/grid/ocean.ts';
import { readPicture } from '#engine/grid/picture.ts';
import { picture, rule, sizeOf, whole, type Size } from './fields.ts';
import { keysOn, reach, type ShelfSource } from './shelves.ts';

const PREFIX = 'swisland-saga:maps:';
const VERSION = 1;

/** A null `map` is open water. */
export interface DrawnMap extends Size {
  map: string | null;
}

export interface KeptMap extends DrawnMap {
  /** When it was last changed, in milliseconds since 1970. */
  at: number;
}

const STORED = v.object({
  v: v.literal(VERSION),
  maps: v.array(
    v.pipe(
      v.object({
        at: whole(0, 8.64e15),
        rows: whole(1, MAX_SIDE),
        cols: whole(1, MAX_SIDE),
        map: v.nullable(picture()),
      }),
      rule(({ rows, cols, map }: KeptMap) => {
        const size = map === null ? { rows, cols } : sizeOf(readPicture(map));
        return size.rows === rows && size.cols === cols ? null : 'is of another size';
      }),
    ),
  ),
});

export const sameMap = (a: DrawnMap, b: DrawnMap): boolean =>
  a.map === b.map && a.rows === b.rows && a.cols === b.cols;

export const isBlank = ({ map }: DrawnMap): boolean => !/[^\s.~]/.test(map ?? '');

function decode(text: string): KeptMap[] | null {
  try {
    return v.parse(STORED, JSON.parse(text)).maps;
  } catch {
    return null;
  }
}

/**
 * A figure's maps in the browser's storage, newest first. Each change reads them again, so another
 * tab's map stays. A key that holds something unreadable is never written to: work moves on to
 * `<key>~1`, and so on.
 */
export class KeptMaps {
  /** True while the browser will not store them. They then last as long as the page. */
  unsaved = false;
  private maps: KeptMap[] = [];
  /** What `maps` is stored as. A stroke changes it at every cell, and decoding is slow. */
  private text: string | null = null;
  private readonly key: string;
  private readonly shelf: ShelfSource;

  constructor(name: string, shelf: ShelfSource) {
    this.key = PREFIX + name;
    this.shelf = shelf;
  }

  list(): KeptMap[] {
    try {
      this.load();
    } catch {
      this.unsaved = true;
    }
    return this.maps;
  }

  /** Puts a map first. If it is a later version of `supersedes`, that one is dropped. */
  keep(map: DrawnMap, supersedes: DrawnMap | null, at: number): void {
    const others = this.list().filter(
      (old) => !isBlank(old) && !sameMap(old, map) && !(supersedes && sameMap(old, supersedes)),
    );
    this.save([{ at, ...map }, ...others]);
  }

  forget(map: DrawnMap): void {
    this.save(this.list().filter((kept) => !sameMap(kept, map)));
  }

  private save(maps: KeptMap[]): void {
    const text = JSON.stringify({ v: VERSION, maps });
    try {
      this.shelf().setItem(this.load(), text);
      this.text = text;
      this.unsaved = false;
    } catch {
      this.unsaved = true;
    }
    this.maps = maps;
  }

  /** Takes in what another tab has stored, and gives the key that may be written to. */
  private load(): string {
    for (let slot = 0; ; slot++) {
      const key = this.key + (slot > 0 ? `~${slot}` : '');
      const text = this.shelf().getItem(key);
      if (text === null || text === this.text) return key;
      const maps = decode(text);
      if (!maps) continue;
      this.maps = maps;
      this.text = text;
      return key;
    }
  }
}

export function forgetMaps(source: ShelfSource): void {
  const shelf = reach(source);
  for (const key of keysOn(shelf)) if (key.startsWith(PREFIX)) shelf!.removeItem(key);
}
