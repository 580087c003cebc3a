/**
 * These tables describe the code to the guest's hooks. A list of variables is given as an index
 * into `names`.
 */
export interface Tables {
  /** Each entry is a list of variable names, and each name is prefixed with its atom type. */
  names: string[][];
  /** These give each site's line, and the variables that are in scope there. */
  lines: number[];
  scopes: number[];
  functions: {
    /**
     * These are the sites of the function's head, where only its parameters are in scope, and of
     * its end.
     */
    start: number;
    end: number;
    /** These variables are read one by one, since they may not be initialised yet. */
    guarded: number;
    /** This is true if another function assigns to any of this function's variables. */
    shared: boolean;
    /** A callback of a named function does not count towards the depth limit. */
    named: boolean;
  }[];
}
