/** What the hooks in the guest need to know of the code. Names are indexes into `names`. */
export interface Tables {
  /** Lists of variables, each name after its type of atom. */
  names: string[][];
  /** For each site, its line, and the variables that are in scope there. */
  lines: number[];
  scopes: number[];
  functions: {
    /** The site of its head, where only its parameters are in scope, and of its end. */
    start: number;
    end: number;
    /** Variables that are read one by one, since they may not have been initialised. */
    guarded: number;
    /** Whether another function assigns to any of its variables. */
    shared: boolean;
    /** A callback of a named function does not count towards the depth limit. */
    named: boolean;
  }[];
}
