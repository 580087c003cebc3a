// Runs the compiler's passes in order. docs/java.md explains them.
import type { Job } from '#recording/recording.ts';
import { check } from './check/check.ts';
import { declare } from './declare/declare.ts';
import { emit, type Compiled } from './emit/emit.ts';
import { checkFlow } from './flow/flow.ts';
import { parse } from './parse/parse.ts';

/** Throws a `JavaRefusal` for code that cannot be started. The library must have been declared. */
export function compile({ code, given = '', call, types = {} }: Job): Compiled {
  const units = {
    code: parse(code, 'code'),
    given: parse(given, 'given'),
    // A call may end with a semicolon or without.
    call: parse(`${call}\n;`, 'call'),
  };
  // Code with a call is not a whole program, and may come from a site that needs no imports.
  const declarations = declare(units, call.trim() !== '');
  const program = check(units, declarations, types);
  checkFlow(program);
  return emit(program, declarations, code);
}
