// Functions in which the order of events is the puzzle.
import type { Family } from '../family.ts';

export const printOnce: Family = {
  id: 'print-once',
  title: 'Printing before or after',
  level: 1,
  asks: ['prints'],
  write(dice, w) {
    const stride = dice.between(1, 3);
    const print = w.print(dice.pick('n', 'n', 'n * 2', 'n + 1', 'n * n'));
    const call = w.do(`mystery(n - ${stride})`);
    const work = dice.pick([print, call], [call, print], [call, print]);
    const floor = dice.between(0, 2);
    const body = dice.pick(
      [w.when(`n > ${floor}`, ...work)],
      [w.when(`n <= ${floor}`, w.return()), ...work],
      [w.when(`n <= ${floor}`, w.print(0), w.return()), ...work],
    );
    return {
      code: w.define('void mystery(int n)', ...body),
      args: [floor + dice.between(2 * stride + 1, 4 * stride)],
    };
  },
};

export const printWords: Family = {
  id: 'print-words',
  title: 'Printing parts of a string',
  level: 1,
  asks: ['prints'],
  write(dice, w) {
    const [start, end] = dice.pick([1, 0], [0, 1], [2, 0]);
    const print = w.print(dice.pick('s', w.character('s', end === 0 ? 0 : -1)));
    const call = w.do(`mystery(${w.trim('s', start, end)})`);
    const shortest = Math.max(start, dice.between(1, 2));
    return {
      code: w.define(
        'void mystery(String s)',
        w.when(`${w.length('s')} < ${shortest}`, w.return()),
        ...dice.pick([print, call], [call, print], [call, print]),
      ),
      args: [start === 2 ? dice.word(6, 7) : dice.word(4, 5)],
    };
  },
};

export const printTwice: Family = {
  id: 'print-twice',
  title: 'Printing before and after',
  level: 2,
  asks: ['prints'],
  write(dice, w) {
    const [smaller, n] = dice.pick(
      ['n - 1', dice.between(3, 4)],
      ['n - 2', dice.between(5, 8)],
      [w.divide('n', 2), dice.between(8, 15)],
      [w.divide('n', 3), dice.between(18, 40)],
    );
    const after = w.print(dice.pick('n', 'n - 10', 'n * 10', 'n + 1'));
    return {
      code: w.define(
        'void mystery(int n)',
        w.print('n'),
        ...dice.pick(
          [w.when('n > 1', w.do(`mystery(${smaller})`)), after],
          [w.when('n > 1', w.do(`mystery(${smaller})`), after)],
          [w.when('n <= 1', w.return()), w.do(`mystery(${smaller})`), after],
        ),
      ),
      args: [n],
    };
  },
};

export const printBetween: Family = {
  id: 'print-between',
  title: 'Printing among two calls',
  level: 3,
  asks: ['prints', 'prints', 'prints', 'calls'],
  write(dice, w) {
    const half = w.divide('n', 2);
    const body = dice
      .pick(
        ['n - 1', 'n - 1'],
        ['n - 1', 'n - 2'],
        ['n - 2', 'n - 1'],
        [half, 'n - 2'],
        ['n - 3', half],
      )
      .map((smaller) => w.do(`mystery(${smaller})`));
    body.splice(dice.pick(0, 1, 1, 2), 0, w.print('n'));
    const floor = dice.between(0, 2);
    return {
      code: w.define('void mystery(int n)', w.when(`n <= ${floor}`, w.return()), ...body),
      args: [floor + dice.between(3, 6)],
    };
  },
};

export const mutual: Family = {
  id: 'mutual',
  title: 'Two functions that call each other',
  level: 3,
  asks: ['prints', 'prints', 'calls'],
  write(dice, w) {
    function define(name: string, shown: string, call: string, printsFirst: boolean): string {
      const work = [w.print(shown), w.do(call)];
      return w.define(
        `void ${name}(int n)`,
        w.when(`n > ${dice.between(0, 1)}`, ...(printsFirst ? work : work.reverse())),
      );
    }
    const first = dice.flip();
    const smaller = dice.pick('n - 1', 'n - 2', w.divide('n', 2));
    return {
      code: w.together(
        define('mystery', 'n', `enigma(n - ${dice.between(1, 2)})`, first),
        define('enigma', dice.pick('n', '-n', 'n * 10'), `mystery(${smaller})`, !first),
      ),
      args: [dice.between(6, 14)],
    };
  },
};
