import { LIMITS } from '#sandbox/limits.ts';
import { entriesOf, kindOf, show } from './inspect.ts';

const ROOM = 400;

export const printed = (value: unknown, room = ROOM): string =>
  typeof value === 'string' ? value : show(value, room);

/** Fills in `%s`, `%d` and their kin, and joins the rest with spaces. */
function format([first, ...rest]: unknown[]): string {
  const opening = printed(first).replace(/%[sdifoOc%]/g, (mark) => {
    if (typeof first !== 'string' || rest.length === 0) return mark;
    if (mark === '%%') return '%';
    const value = rest.shift();
    if (mark === '%c') return '';
    return printed(
      mark === '%i' ? Math.trunc(Number(value)) : /[df]/.test(mark) ? Number(value) : value,
    );
  });
  return [opening, ...rest.map((value) => printed(value))].join(' ');
}

export function makeConsole(print: (line: string) => void, isDropped: () => boolean): object {
  let indent = '';
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();

  function log(...values: unknown[]): void {
    if (isDropped()) return;
    const text = values.length > 0 ? format(values) : '';
    for (const line of text.split('\n')) print(indent + line);
  }
  function group(...values: unknown[]): void {
    if (values.length > 0) log(...values);
    indent += '  ';
  }
  function timeLog(label = 'default'): void {
    const start = timers.get(label);
    log(
      start === undefined ? `There is no timer "${label}"` : `${label}: ${Date.now() - start} ms`,
    );
  }
  function table(rows: unknown): void {
    if (typeof rows !== 'object' || rows === null || !kindOf(rows)) log(rows);
    else
      for (const [key, row] of entriesOf(rows, LIMITS.outputLines + 1)[0])
        log(`${printed(key)}: ${printed(row)}`);
  }
  const nothing = (): void => undefined;

  return {
    ...{ log, info: log, warn: log, error: log, debug: log, trace: log, dirxml: log },
    ...{ group, groupCollapsed: group, table, timeLog, timeEnd: timeLog },
    ...{ clear: nothing, profile: nothing, profileEnd: nothing, timeStamp: nothing },
    dir: (value: unknown) => log(show(value, ROOM)),
    groupEnd: () => void (indent = indent.slice(2)),
    assert: (holds: unknown, ...values: unknown[]) =>
      holds ? undefined : log(`Assertion failed${values.length > 0 ? `: ${format(values)}` : ''}`),
    count: (label = 'default') =>
      log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)!}`),
    countReset: (label = 'default') => void counts.delete(label),
    time: (label = 'default') => void timers.set(label, Date.now()),
  };
}
