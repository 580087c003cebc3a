// What the checker needs to know of a language. The rest of it reads recordings and plain data.
import type { Inputs } from '#recording/recording.ts';
import type { Path } from '#grader/values.ts';

/** A class that is there already, whose constructor takes its fields in order. */
export interface Shape {
  name: string;
  fields: string[];
}

/** The first line of a function, as it is written. */
export interface Head {
  name: string;
  parameters: string[];
  text: string;
}

/** How a language prints values. Each part has been printed already. A type is '' if not known. */
export interface Notation {
  /** Null, a Boolean, a number or a string. */
  simple: (value: unknown) => string;
  list: (items: string[], type: string) => string;
  set: (items: string[]) => string;
  map: (entries: [key: string, value: string][]) => string;
  record: (fields: [name: string, value: string][], type: string) => string;
}

/** What is said of an error whose message matches, and whose line does too. */
export interface ErrorNote {
  message: RegExp;
  line?: RegExp;
  say: string;
  /** Set if a name on the line does not stand for the variable that it seems to. */
  hidesValues?: true;
}

export interface Dialect {
  notation: Notation;
  /** An input as source code. `type` is the one that `typesOf` gave it. */
  literal: (value: unknown, shapes: Shape[], type: string) => string;
  declaration: (name: string, literal: string, type: string) => string;
  /** A part of a variable, as source code. */
  part: (root: string, path: Path, type: string) => string;
  words: Record<'function' | 'list' | 'map' | 'outerVariable', string>;

  /** Matches each comment and string. */
  inert: RegExp;
  /** Matches each line that must stay above any helpers. */
  preamble: RegExp;
  headsIn: (code: string) => Head[];
  /** The class that a helper declares, if it does. */
  shapeIn: (helper: string) => Shape | null;
  declares: (code: string, name: string) => boolean;
  /** A helper, made to work with the reader's own class for a cell. */
  fitted?: (helper: string, code: string) => string;
  /** The types that the code declares for those inputs that it is passed, and can take. */
  typesOf?: (code: string, call: string, inputs: Inputs[]) => Record<string, string>;

  /** Whether an answer may have a pair for a cell, a set for a list, or a map for a record. */
  takesOtherForms: boolean;
  /** Whether a call may pass any number of arguments, and a callback forget its `return`. */
  isUnchecked: boolean;
  /** A field that this source reads from a list called `name`, and that no list has. */
  strayField?: (source: string, name: string) => string | undefined;
  /** Matches a division that drops any remainder, if its two groups are whole numbers. */
  wholeDivision?: { sign: RegExp; advice: string };
  /** Matches a parameter, in its first group, whose default value all calls share. */
  sharedDefault?: RegExp;
  /** Matches a list and a variable, in two groups, where that is an index and may look like a value. */
  removalByIndex?: RegExp;
  /** Questions about lines that are lawful, but seldom mean what their authors did. */
  doubts: [sign: RegExp, question: string][];
  errorNotes: ErrorNote[];
}

/** The code with spaces for its comments, and underscores for its strings. Nothing moves. */
export const blanked = (code: string, inert: RegExp): string =>
  code.replace(inert, (text) => text.replace(/./g, /^["'`]/.test(text) ? '_' : ' '));

/** The parts of a list of parameters or arguments. A comma inside brackets divides nothing. */
export function splitAtCommas(text: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of text) {
    depth += Number('([{<'.includes(character)) - Number(')]}>'.includes(character));
    if (character === ',' && depth === 0) parts.push('');
    else parts[parts.length - 1]! += character;
  }
  return parts.flatMap((part) => part.replace(/\s+/g, ' ').trim() || []);
}

export const shapeOf = (record: object, shapes: Shape[]): Shape | undefined =>
  shapes.find(({ fields }) => [...fields].sort().join() === Object.keys(record).sort().join());

export const partInBrackets = (root: string, path: Path): string =>
  root + path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
