import {
  arrayOf,
  classOf,
  hiddenClass,
  isInstance,
  typedArray,
  type JavaArray,
  type JavaClass,
  type JavaObject,
} from '../core/classes.ts';
import { host } from '../core/host.ts';
import { callback, equals, text } from '../core/objects.ts';
import { javaLang, javaUtil, type Method } from '../core/tables.ts';
import { fail, modified, notNull, unsupported } from '../core/throwing.ts';

export interface JavaIterator {
  $hasNext: () => boolean;
  $next: () => unknown;
  $remove?: () => void;
}

export interface JavaIterable {
  $iterator: () => JavaIterator;
}

export type Test = (item: unknown) => boolean;

/** A collection or a map. */
export abstract class Container implements JavaObject {
  $class: JavaClass;
  /** Nothing may change it, nor try to. */
  frozen = false;
  /** Even to look for a null throws, as in what `List.of` makes. */
  rejectsNull = false;

  /** What holds the data, of which this may be only a view. */
  source: Container = this;
  /** The views of it that the recording has drawn, and that must hear of each change. */
  drawn: Set<object> | undefined;

  constructor(type: JavaClass) {
    this.$class = type;
  }

  abstract size(): number;

  /** At an attempt to change one that is frozen. */
  forbid(): never {
    return unsupported();
  }

  /** Whether a change to something else can alter it. */
  isView(): boolean {
    return this.source !== this;
  }
}

export abstract class Collection extends Container implements JavaIterable {
  /** A copy. With `anyOrder`, the caller promises that the order makes no difference. */
  abstract toArray(anyOrder?: boolean): unknown[];
  abstract $iterator(anyOrder?: boolean): JavaIterator;
  abstract add(item: unknown): boolean;
  abstract clear(): void;

  /** Goes up whenever an item comes or goes, which is how a loop knows that it has been disturbed. */
  abstract version(): number;

  contains(item: unknown): boolean {
    if (this.rejectsNull) notNull(item);
    return this.toArray(true).some((own) => equals(item, own));
  }

  remove(item: unknown): boolean {
    for (const items = this.$iterator(); items.$hasNext();)
      if (equals(item, items.$next())) {
        removeLatest(items);
        return true;
      }
    return false;
  }

  addAll(other: Collection): boolean {
    return other.toArray().filter((item) => this.add(item)).length > 0;
  }

  removeIf(test: Test, anyOrder = false): boolean {
    const before = this.size();
    for (const items = this.$iterator(anyOrder); items.$hasNext();)
      if (test(items.$next())) removeLatest(items);
    return this.size() < before;
  }

  removeAll(other: Collection): boolean {
    return this.removeIf((item) => other.contains(item), true);
  }

  containsAll(other: Collection): boolean {
    return other.toArray(true).every((item) => this.contains(item));
  }

  /** With `checksLast` it notices a change in the last turn, which a plain loop may not. */
  forEach(act: (item: unknown) => unknown, checksLast = true): void {
    const version = this.version();
    for (const items = this.$iterator(); items.$hasNext();) act(items.$next());
    if (checksLast && this.version() !== version) modified();
  }

  $toString(): string {
    const parts = this.toArray().map((item) => (item === this ? '(this Collection)' : text(item)));
    return `[${parts.join(', ')}]`;
  }
}

/** A method that changes its receiver, or its first argument. */
export const changing =
  (method: Method): Method =>
  (target: Container, ...args: never[]) =>
    target.frozen ? target.forbid() : method(target as never, ...args);

/** It inherits all the fields of the original, so it sees every change. */
export function readOnly<Target extends Container>(target: Target, type: string): Target {
  return Object.create(target, {
    $class: { value: hiddenClass(type) },
    frozen: { value: true },
  }) as Target;
}

export function redrawViews({ drawn }: Container): void {
  if (drawn) for (const view of drawn) host.changed(view);
}

export const iterator = <Methods extends JavaIterator>(methods: Methods): Methods =>
  Object.assign(methods, { $class: hiddenClass('Iterator') });

export const iterate = (iterable: object): JavaIterator =>
  notNull(callback<JavaIterator | null>(iterable, 'iterator')());

function forEach(iterable: object, act: (item: unknown) => unknown): void {
  if (iterable instanceof Collection) iterable.forEach(act);
  else for (const items = iterate(iterable); items.$hasNext();) act(items.$next());
}

export function everyItem(iterable: object): unknown[] {
  const all: unknown[] = [];
  forEach(iterable, (item) => all.push(item));
  return all;
}

function removeLatest(items: JavaIterator): void {
  if (items.$remove) items.$remove();
  else fail('UnsupportedOperationException', 'remove');
}

export function checkStore(array: JavaArray, item: unknown): void {
  if (item !== null && !isInstance(item, array.$class.element!))
    fail('ArrayStoreException', classOf(item).name || undefined);
}

function toTypedArray(collection: Collection, array: JavaArray): JavaArray {
  const items = collection.toArray();
  if (items.some((item) => item !== null && !isInstance(item, array.$class.element!)))
    fail('ArrayStoreException');
  if (array.length < items.length) return typedArray(array.$class, items);
  if (array.length > items.length) items.push(null);
  items.forEach((item, index) => (array[index] = item));
  host.changed(array);
  return array;
}

javaLang('interface Iterable<T>', {
  'abstract Iterator<T> iterator()': (iterable: object) => callback(iterable, 'iterator')(),
  'void forEach(Consumer<? super T>)': (iterable: object, action: unknown) =>
    forEach(iterable, callback(action, 'accept')),
});

javaUtil('interface Iterator<E>', {
  'abstract boolean hasNext()': (items: JavaIterator) => items.$hasNext(),
  'abstract E next()': (items: JavaIterator) => items.$next(),
  'void remove()': removeLatest,
});

javaUtil('interface Collection<E> extends Iterable<E>', {
  'int size()': (self: Collection) => self.size(),
  'boolean isEmpty()': (self: Collection) => self.size() === 0,
  'boolean contains(Object)': (self: Collection, item: unknown) => self.contains(item),
  'boolean containsAll(Collection<?>)': (self: Collection, other: Collection) =>
    self.containsAll(other),
  'boolean add(E)': (self: Collection, item: unknown) =>
    self.frozen ? unsupported() : self.add(item),
  'boolean addAll(Collection<? extends E>)': changing((self: Collection, other: Collection) =>
    self.addAll(other),
  ),
  'boolean remove(Object)': changing((self: Collection, item: unknown) => self.remove(item)),
  'boolean removeAll(Collection<?>)': changing((self: Collection, other: Collection) =>
    self.removeAll(other),
  ),
  'boolean retainAll(Collection<?>)': changing((self: Collection, other: Collection) =>
    self.removeIf((item) => !other.contains(item), true),
  ),
  'boolean removeIf(Predicate<? super E>)': changing((self: Collection, test: unknown) =>
    self.removeIf(callback(test, 'test')),
  ),
  'void clear()': changing((self: Collection) => self.clear()),
  'Object[] toArray()': (self: Collection) => arrayOf('Object', self.toArray()),
  '<T> T[] toArray(T[])': toTypedArray,
  '<T> T[] toArray(IntFunction<T[]>)': (self: Collection, make: unknown) =>
    toTypedArray(self, notNull(callback<JavaArray | null>(make, 'apply')(0))),
});
