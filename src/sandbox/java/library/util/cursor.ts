import { hiddenClass, type JavaClass } from '../core/classes.ts';
import { refuse } from '../core/host.ts';
import { fail, modified, outOfBounds, unsupported } from '../core/throwing.ts';
import type { JavaIterator } from './collection.ts';

/** What a cursor needs of its list. */
interface Walked {
  kind: string;
  frozen: boolean;
  size: () => number;
  lastSize: () => number;
  version: () => number;
  at: (index: number) => unknown;
  put: (index: number, item: unknown) => void;
  splice: (index: number, count: number, added: unknown[]) => void;
}

/** An Iterator or a ListIterator. */
export class Cursor implements JavaIterator {
  $class: JavaClass;
  next: number;
  private latest = -1;
  private version: number;
  private readonly list: Walked;

  constructor(list: Walked, next: number, type: string) {
    if (next < 0 || next > list.size()) outOfBounds('');
    this.$class = hiddenClass(type);
    this.list = list;
    this.next = next;
    this.version = list.version();
  }

  $hasNext(): boolean {
    const { list, next } = this;
    const size = list.lastSize();
    return list.kind === 'LinkedList' ? next < size : next !== size;
  }

  $next(): unknown {
    return this.move(this.next, this.next + 1);
  }

  previous(): unknown {
    return this.move(this.next - 1, this.next - 1);
  }

  $remove(): void {
    const { list } = this;
    if (list.kind > 'a' && !list.frozen && this.latest < 0)
      refuse('Removing from a list of fixed size');
    if (list.kind === 'LinkedList' && !list.frozen && list.version() !== this.version) modified();
    list.splice(this.changeable(), 1, []);
    this.settle(this.latest);
  }

  set(item: unknown): void {
    this.list.put(this.changeable(), item);
  }

  add(item: unknown): void {
    if (this.list.frozen) unsupported();
    if (this.list.version() !== this.version) modified();
    this.list.splice(this.next, 0, [item]);
    this.settle(this.next + 1);
  }

  private move(index: number, next: number): unknown {
    const { list } = this;
    if (list.version() !== this.version) modified();
    if (index < 0 || index >= list.size())
      fail('NoSuchElementException', list.kind < 'a' ? null : undefined);
    this.next = next;
    return list.at((this.latest = index));
  }

  private changeable(): number {
    const { list, latest } = this;
    if (list.frozen) unsupported();
    if (latest < 0) fail('IllegalStateException', null);
    return list.version() === this.version ? latest : modified();
  }

  private settle(next: number): void {
    this.next = next;
    this.latest = -1;
    this.version = this.list.version();
  }
}
