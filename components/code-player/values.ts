// Writes recorded values as their language would.
import { definitionOf } from '#languages/registry.ts';
import type { Contents } from '#recording/contents.ts';
import {
  ATOMS,
  OBJECT,
  payloadOf,
  tagged,
  tagOf,
  WHOLE,
  type Kind,
  type Value,
} from '#recording/ops.ts';
import { inSingleQuotes, printValue, type ValueReader } from '#recording/print.ts';
import type { Replay } from '#recording/replay.ts';
import { count } from '#components/controls/words.ts';

/** A recording at one step. It remembers what it has looked up. */
export class Snapshot {
  readonly replay: Replay;
  readonly step: number;
  private readonly known = new Map<number, Contents>();

  constructor(replay: Replay, step: number) {
    this.replay = replay;
    this.step = step;
  }

  kindOf(value: Value): Kind | null {
    return tagOf(value) === OBJECT ? this.replay.heap.objects[payloadOf(value)]!.kind : null;
  }

  /** Empty for a plain list or object. */
  typeOf(object: Value): string {
    return this.replay.atom(this.replay.heap.objects[payloadOf(object)]!.type)!.slice(1);
  }

  contents(object: Value): Contents {
    if (!this.known.has(object))
      this.known.set(object, this.replay.contents(payloadOf(object), this.step));
    return this.known.get(object)!;
  }

  /** The characters of a string, or null for any other value. */
  stringOf(value: Value): string | null {
    const atom = this.replay.atom(value);
    return atom?.[0] === ATOMS.string
      ? atom.slice(1)
      : atom?.[0] === ATOMS.longString
        ? `${atom.slice(1)}…`
        : null;
  }

  /** The value in about `room` characters. */
  text(value: Value, room: number): string {
    return printValue(
      this.read,
      definitionOf(this.replay.recording.language).notation.brief,
      value,
      room,
    );
  }

  private readonly read: ValueReader<Value> = (value, room) => {
    const { simple } = definitionOf(this.replay.recording.language).notation;
    const kind = this.kindOf(value);
    const shorten = (text: string): string =>
      text.length > Math.max(room, 8) ? `${text.slice(0, Math.max(room, 8) - 1)}…` : text;
    if (!kind) {
      const string = this.stringOf(value);
      if (string !== null) return simple(shorten(string));
      if (tagOf(value) === WHOLE) return String(payloadOf(value));
      const atom = this.replay.atom(value)!;
      return (atom[0] === ATOMS.character ? inSingleQuotes : shorten)(atom.slice(1));
    }
    const { keys, values, size } = this.contents(value);
    const type = this.typeOf(value);
    if (kind === 'list' && type === 'StringBuilder') {
      const letters = values.map((letter) => this.replay.atom(letter)!.slice(1));
      return simple(shorten(letters.join('') + (size === 0 ? '' : '…')));
    }
    if (linkFields(this, value).length > 0) return `⟨${this.nodeText(value)}⟩`;
    // The book writes a cell as (row, col).
    const isCell =
      kind === 'record' &&
      keys.length === 2 &&
      keys.map((key) => this.text(key, 4)).join() === 'row,col' &&
      !values.some((part) => this.kindOf(part));
    if (isCell) return `(${values.map((part) => this.text(part, 24)).join(', ')})`;
    return {
      kind,
      type,
      size: size === 0 ? values.length : Infinity,
      known: values.length,
      item: (index) => values[index]!,
      key: (index, print) => print(keys[index]!),
    };
  };

  /** The same, but a list that would be cut short is given by its length, which tells calls apart better. */
  briefText(value: Value, room: number): string {
    const text = this.text(value, room);
    if (this.kindOf(value) !== 'list' || !text.includes('…') || text[0] === '"') return text;
    const { values, size } = this.contents(value);
    return `[${count(size || values.length, 'item')}]`;
  }

  /** What a node of a linked structure holds, besides its links. */
  nodeText(node: Value): string {
    const { keys, values } = this.contents(node);
    const links = linkFields(this, node);
    const own = values.filter(
      (value, index) => !links.includes(keys[index]!) && !this.kindOf(value),
    );
    return own
      .slice(0, 2)
      .map((value) => this.stringOf(value)?.slice(0, 12) ?? this.text(value, 8))
      .join(', ');
  }
}

/** How many of a run's objects are looked at to learn which fields are links. */
const SAMPLED = 400;

const linksByRun = new WeakMap<Replay, Map<string, Value[]>>();

/** Records of one family have the same type and the same first field. */
export function familyOf(data: Snapshot, value: Value): string | null {
  return data.kindOf(value) === 'record'
    ? `${data.typeOf(value)} ${data.contents(value).keys[0] ?? ''}`
    : null;
}

/** The fields through which records like this one lead to others of their family, at any time in the run. */
export function linkFields(data: Snapshot, value: Value): Value[] {
  const family = familyOf(data, value);
  if (family === null) return [];
  const { replay } = data;
  if (!linksByRun.has(replay)) {
    const links = new Map<string, Value[]>();
    const records = replay.heap.objects
      .flatMap(({ kind }, id) => (kind === 'record' ? [tagged(OBJECT, id)] : []))
      .slice(0, SAMPLED);
    for (const share of [0.25, 0.5, 1]) {
      const then = new Snapshot(replay, Math.floor(share * replay.lastStep));
      for (const record of records) {
        const own = familyOf(then, record)!;
        const { keys, values } = then.contents(record);
        const leads = (held: Value): boolean =>
          familyOf(
            then,
            then.kindOf(held) === 'list' ? (then.contents(held).values[0] ?? 0) : held,
          ) === own;
        links.set(own, [
          ...new Set([
            ...(links.get(own) ?? []),
            ...keys.filter((_, index) => leads(values[index]!)),
          ]),
        ]);
      }
    }
    linksByRun.set(replay, links);
  }
  return linksByRun.get(replay)!.get(family) ?? [];
}

/** The way from an object to one of its parts: `.left`, `[2]` or `["a b"]`. */
export function wayTo(data: Snapshot, object: Value, key: Value): string {
  const text = data.text(key, 20);
  if (data.kindOf(object) !== 'record' || /^\d+$/.test(text)) return `[${text}]`;
  return /^[\p{L}_$#][\p{L}\d_$…]*$/u.test(text) ? `.${text}` : `["${text}"]`;
}

/** For a sentence. The text is the reader's own, so it may not end the code that it stands in. */
export const asCode = (text: string): string =>
  `\`${text.replaceAll('`', "'").replace(/\s+/g, ' ').slice(0, 200) || ' '}\``;
