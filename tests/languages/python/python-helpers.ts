import { record, replayOf } from '../../sandbox/helpers.ts';

export const recordPython = (code, call = '', more = {}) =>
  record(code, call, { language: 'python', ...more });

export const replayPython = (code, call = '', more = {}) =>
  replayOf(code, call, { language: 'python', ...more });

export const endingOf = async (code, call = '', more = {}) =>
  (await recordPython(code, call, more)).ending;

export const FIB = `def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)`;

export const FILL = `def fill(ocean, row, col):
    if not (0 <= row < len(ocean) and 0 <= col < len(ocean[0])) or ocean[row][col] != 0:
        return 0
    ocean[row][col] = 1
    return 1 + fill(ocean, row - 1, col) + fill(ocean, row + 1, col) + fill(ocean, row, col - 1) + fill(ocean, row, col + 1)`;
export const OCEAN = '[[0] * 30 for _ in range(20)]';
