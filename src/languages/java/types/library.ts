// Holds the library's classes by name. They are the same for every program.
import type { Constant } from '../parse/syntax.ts';
import { classType, type ClassSymbol, type ClassType, type Type } from './types.ts';

export const LIBRARY = new Map<string, ClassSymbol>();

/** The keys are names such as `Long.MAX_VALUE`. */
export const LIBRARY_CONSTANTS = new Map<string, Constant>();

/** Returns a library type that the language itself relies on, such as `String`. */
export const libraryType = (name: string, ...args: Type[]): ClassType =>
  classType(LIBRARY.get(name)!, args);
