// Functions of an array or a grid, which every call shares.
import type { Family } from '../family.ts';

export const withAnIndex: Family = {
  id: 'with-an-index',
  title: 'An array and an index',
  level: 1,
  asks: ['returns', 'returns', 'returns', 'calls'],
  write(dice, w) {
    const stride = dice.pick(1, 1, 2);
    const data = dice.numbers(stride === 1 ? dice.between(4, 5) : dice.between(6, 7));
    const [isPast, next, start] = dice.pick(
      [`i >= ${w.size('data')}`, `i + ${stride}`, dice.between(0, 1)],
      ['i < 0', `i - ${stride}`, data.length - dice.between(1, 2)],
    );
    const rest = `mystery(data, ${next})`;
    const test = dice.pick(`data[i] < ${dice.between(4, 6)}`, w.same('data[i] % 2', 0));
    return {
      code: w.define(
        'int mystery(int[] data, int i)',
        w.when(isPast, w.return(0)),
        dice.flip() && w.when(test, w.return(rest)),
        w.return(dice.pick(`data[i] + ${rest}`, `data[i] - ${rest}`, `i + data[i] + ${rest}`)),
      ),
      args: [data, start],
    };
  },
};

export const changingAnArray: Family = {
  id: 'changing-an-array',
  title: 'Changing a shared array',
  level: 2,
  asks: ['leaves'],
  write(dice, w) {
    const change = dice.pick(
      w.do('data[i] += data[i + 1]'),
      w.do('data[i + 1] += data[i]'),
      w.do('data[i] = data[i + 1] + 1'),
      w.swap('data[i]', 'data[i + 1]'),
      w.when('data[i] > data[i + 1]', w.swap('data[i]', 'data[i + 1]')),
    );
    const call = w.do('mystery(data, i + 1)');
    const start = dice.pick(0, 0, 1);
    return {
      code: w.define(
        'void mystery(int[] data, int i)',
        w.when(w.same('i', `${w.size('data')} - 1`), w.return()),
        ...dice.pick([change, call], [call, change], [call, change]),
      ),
      args: [dice.numbers(start + dice.between(4, 5)), start],
    };
  },
};

export const searching: Family = {
  id: 'searching',
  title: 'Searching by halves',
  level: 2,
  asks: ['prints', 'prints', 'calls'],
  fewestCalls: 3,
  write(dice, w) {
    const data = dice.numbers(dice.between(8, 11), 30).sort((a, b) => a - b);
    const target = dice.pick(...data) + dice.pick(0, 0, 1);
    const below = 'low, mid - 1';
    const above = 'mid + 1, high';
    const [sign, one, other] = dice.pick(['<', below, above], ['>', above, below]);
    return {
      code: w.define(
        'int mystery(int[] data, int x, int low, int high)',
        w.when('low > high', w.return(-1)),
        w.let('mid', w.divide('(low + high)', 2)),
        w.print(dice.pick('mid', 'data[mid]')),
        w.when(w.same('x', 'data[mid]'), w.return('mid')),
        w.when(`x ${sign} data[mid]`, w.return(`mystery(data, x, ${one})`)),
        w.return(`mystery(data, x, ${other})`),
      ),
      args: [data, target, 0, data.length - 1],
    };
  },
};

export const splitting: Family = {
  id: 'splitting',
  title: 'Splitting an array in two',
  level: 3,
  asks: ['returns', 'returns', 'returns', 'calls'],
  write(dice, w) {
    const data = dice.numbers(dice.between(4, 6));
    return {
      code: w.define(
        'int mystery(int[] data, int low, int high)',
        w.when(w.same('low', 'high'), w.return('data[low]')),
        w.let('mid', w.divide('(low + high)', 2)),
        w.let('left', 'mystery(data, low, mid)'),
        w.let('right', 'mystery(data, mid + 1, high)'),
        w.return(
          dice.pick(
            'left - right',
            'right - left',
            '2 * left + right',
            `${w.max('left', 'right')} + 1`,
          ),
        ),
      ),
      args: [data, 0, data.length - 1],
    };
  },
};

export const takeOrLeave: Family = {
  id: 'take-or-leave',
  title: 'Take it or leave it',
  level: 3,
  asks: ['returns', 'calls'],
  write(dice, w) {
    const data = dice.numbers(dice.between(3, 4), 6);
    const isPast = `i >= ${w.size('data')}`;
    if (dice.flip())
      return {
        code: w.define(
          'int mystery(int[] data, int i)',
          w.when(isPast, w.return(0)),
          w.let('take', `data[i] + mystery(data, i + ${dice.between(2, 3)})`),
          w.let('leave', 'mystery(data, i + 1)'),
          w.return(dice.pick(w.max('take', 'leave'), 'take + leave')),
        ),
        args: [data, 0],
      };
    return {
      code: w.define(
        'int mystery(int[] data, int i, int n)',
        w.when(w.same('n', 0), w.return(1)),
        w.when(w.or('n < 0', isPast), w.return(0)),
        w.let('take', 'mystery(data, i + 1, n - data[i])'),
        w.let('leave', 'mystery(data, i + 1, n)'),
        w.return('take + leave'),
      ),
      args: [data, 0, data[1]! + dice.pick(0, data[0]!, data[2]!)],
    };
  },
};

export const onAGrid: Family = {
  id: 'on-a-grid',
  title: 'Walking on a grid',
  level: 3,
  asks: ['returns', 'returns', 'calls'],
  write(dice, w) {
    const [rows, cols] = dice.pick([2, 3], [3, 2], [3, 3]);
    const grid = Array.from({ length: rows }, () =>
      Array.from({ length: cols }, () => (dice.between(0, 3) === 0 ? 0 : dice.between(1, 5))),
    );
    const moves = [
      w.let('up', 'mystery(grid, row - 1, col)'),
      w.let('left', 'mystery(grid, row, col - 1)'),
    ];
    return {
      code: w.define(
        'int mystery(int[][] grid, int row, int col)',
        w.when(w.or('row < 0', 'col < 0'), w.return(0)),
        w.let('here', 'grid[row][col]'),
        w.when(w.same('here', 0), w.return(0)),
        dice.flip() && w.do('grid[row][col] = 0'),
        ...(dice.flip() ? moves : moves.reverse()),
        w.return(`here + ${dice.pick('up + left', w.max('up', 'left'))}`),
      ),
      args: [grid, rows - 1, cols - 1],
    };
  },
};
