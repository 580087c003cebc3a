// The class library, which runs inside QuickJS. docs/java-subset.md says what it holds.
// Importing a file adds its tables. Object comes first, since every class extends it.
import './lang/object.ts';
import './lang/exceptions.ts';
import './lang/big-integer.ts';
import './lang/math.ts';
import './lang/system.ts';
import './util/collections.ts';
import './util/sorted.ts';
import { identityHash, plainText } from './core/objects.ts';
import { plainMessage } from './core/throwing.ts';

export { Box, box, unbox } from './core/boxes.ts';
export {
  arrayClass,
  classNamed,
  classOf,
  defineClass,
  isInstance,
  typedArray,
  type JavaArray,
  type JavaClass,
  type JavaObject,
} from './core/classes.ts';
export { doubleText, floatText } from './core/decimals.ts';
export { connect, type Host } from './core/host.ts';
export { member } from './core/member.ts';
export { equals, hashCode, same, text } from './core/objects.ts';
export { signatures, type ClassSignatures, type Signatures } from './core/tables.ts';
export { cast, exception, fail, isThrowable, type Throwable } from './core/throwing.ts';
export { describe } from './lang/exceptions.ts';

export { entriesOf, itemsOf, shapeOf } from './shapes.ts';
export { checkStore, iterate, type JavaIterator } from './util/collection.ts';

/** What `super.toString()` and its kin call, where the parent is a class of the library. */
export const INHERITED = {
  toString: plainText,
  equals: (self: object, other: unknown): boolean => self === other,
  hashCode: identityHash,
  getMessage: plainMessage,
};
