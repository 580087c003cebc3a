/** All that the library needs of the run that it is part of. */
export interface Host {
  /** Raw text, with any number of line ends. */
  print: (text: string, isError: boolean) => void;
  /** Ends the run, because what a JDK would do here cannot be reproduced. No `catch` may stop it. */
  refuse: (sentence: string) => never;
  exit: (status: number) => never;
  /** One item of a list or an array has been replaced. */
  wroteItem: (object: object, index: number) => void;
  /** Items have come or gone at the end of a list, and nowhere else. */
  changedEnd: (object: object) => void;
  removedFirst: (object: object) => void;
  /** A set's value is its key. */
  changedEntry: (object: object, key: unknown, present: boolean, value: unknown) => void;
  /** A new key belongs before whichever `next` gives, or last if that is undefined. */
  placedEntry: (object: object, key: unknown, next: () => unknown) => void;
  /** Anything at all may have changed. */
  changed: (object: object) => void;
}

export let host: Host;

export function connect(to: Host): void {
  host = to;
}

/** `what` is the subject of a sentence. */
export function refuse(what: string, advice?: string): never {
  return host.refuse(
    `${what} is not in the subset of Java that runs here${advice ? `. ${advice}` : ''}`,
  );
}
