// Functions of numbers that return an answer.
import type { Family } from '../family.ts';

export const countingDown: Family = {
  id: 'counting-down',
  title: 'One number',
  level: 1,
  asks: ['returns', 'returns', 'calls'],
  write(dice, w) {
    const stride = dice.between(1, 3);
    const floor = dice.between(0, 2);
    const smaller = `mystery(n - ${stride})`;
    const extra = dice.between(2, 5);
    return {
      code: w.define(
        'int mystery(int n)',
        w.when(`n ${dice.pick('<', '<=')} ${floor + 1}`, w.return(dice.between(1, 5))),
        w.return(
          dice.pick(
            `n + ${smaller}`,
            `${smaller} + ${extra}`,
            `2 * ${smaller} + 1`,
            `${smaller} + 2 * n`,
            `n - ${smaller}`,
          ),
        ),
      ),
      args: [floor + dice.between(3 * stride, 4 * stride + 1)],
    };
  },
};

export const digits: Family = {
  id: 'digits',
  title: 'Digits',
  level: 1,
  asks: ['returns', 'returns', 'returns', 'calls'],
  write(dice, w) {
    const rest = `mystery(${w.divide('n', 10)})`;
    const test = dice.pick(
      w.same('n % 2', 0),
      w.same('n % 2', 1),
      `n % 10 > ${dice.between(3, 6)}`,
    );
    return {
      code: w.define(
        'int mystery(int n)',
        dice.pick(w.when('n < 10', w.return('n')), w.when(w.same('n', 0), w.return(0))),
        dice.flip() && w.when(test, w.return(rest)),
        w.return(dice.pick(`n % 10 + ${rest}`, `${rest} + 1`, `2 * ${rest} + n % 10`)),
      ),
      args: [Number(dice.numbers(dice.between(3, 5)).join(''))],
    };
  },
};

export const twoNumbers: Family = {
  id: 'two-numbers',
  title: 'Two numbers',
  level: 1,
  asks: ['returns', 'returns', 'calls'],
  write(dice, w) {
    const define = (...body: string[]): string => w.define('int mystery(int a, int b)', ...body);
    const a = dice.between(2, 5);
    if (dice.flip()) {
      const closer = `mystery(a + ${dice.between(1, 2)}, b - ${dice.between(1, 2)})`;
      return {
        code: define(
          w.when(dice.pick('a >= b', 'a > b'), w.return(dice.pick('a', 'b', '0'))),
          w.return(`${dice.pick('a', 'b', '1')} + ${closer}`),
        ),
        args: [a, a + dice.between(6, 11)],
      };
    }
    return {
      code: define(
        w.when(w.same('b', dice.between(0, 1)), w.return(dice.pick('a', '1', '2'))),
        w.return(
          dice.pick('a + mystery(a, b - 1)', 'a * mystery(a, b - 1)', 'a + mystery(a + 1, b - 1)'),
        ),
      ),
      args: [a, dice.between(3, 4)],
    };
  },
};

export const halving: Family = {
  id: 'halving',
  title: 'Halving',
  level: 2,
  asks: ['returns', 'returns', 'returns', 'calls'],
  write(dice, w) {
    const half = `mystery(${w.divide('n', 2)})`;
    const bit = w.joined('n % 2');
    const inBinary = w.define(
      'String mystery(int n)',
      w.when('n < 2', w.return(w.digits('n'))),
      w.return(dice.pick(`${half} + ${bit}`, `${bit} + ${half}`)),
    );
    const asNumber = w.define(
      'int mystery(int n)',
      w.when(`n <= ${dice.between(0, 2)}`, w.return(dice.between(0, 2))),
      w.return(dice.pick(`n + ${half}`, `${half} + n % 2`, `n - ${half}`, `2 * ${half} + 1`)),
    );
    return { code: dice.pick(inBinary, asNumber), args: [dice.between(10, 45)] };
  },
};

export const carrying: Family = {
  id: 'carrying',
  title: 'Carrying an answer down',
  level: 2,
  asks: ['returns'],
  write(dice, w) {
    const ofDigits = dice.flip();
    const smaller = ofDigits ? w.divide('n', 10) : `n - ${dice.between(1, 2)}`;
    const total = ofDigits
      ? dice.pick('total * 10 + n % 10', 'total * 2 + n % 10', 'n % 10 - total')
      : dice.pick('total * 2 + n', 'total + n * n', 'n - total');
    return {
      code: w.define(
        'int mystery(int n, int total)',
        w.when(ofDigits ? dice.pick('n < 10', w.same('n', 0)) : 'n <= 0', w.return('total')),
        w.return(`mystery(${smaller}, ${total})${dice.pick('', '', ' + 1')}`),
      ),
      args: [ofDigits ? Number(dice.numbers(4).join('')) : dice.between(4, 7), dice.between(0, 2)],
    };
  },
};

export const remainders: Family = {
  id: 'remainders',
  title: 'Arguments that change places',
  level: 2,
  asks: ['returns', 'calls'],
  write(dice, w) {
    const extra = dice.pick('', ' + 1', ' + b');
    const byRemainder = [
      dice.pick(w.when(w.same('b', 0), w.return('a')), w.when(w.same('a % b', 0), w.return('b'))),
      w.return(`mystery(b, a % b)${extra}`),
    ];
    const bySubtraction = [
      w.when(w.same('a', 'b'), w.return('a')),
      w.when('a < b', w.return('mystery(b, a)')),
      w.return(`mystery(a - b, b)${extra}`),
    ];
    const factor = dice.between(2, 6);
    return {
      code: w.define('int mystery(int a, int b)', ...dice.pick(byRemainder, bySubtraction)),
      args: dice.numbers(2, 11).map((number) => number * factor),
    };
  },
};

export const oddOrEven: Family = {
  id: 'odd-or-even',
  title: 'A choice of call',
  level: 2,
  asks: ['returns', 'returns', 'calls'],
  write(dice, w) {
    const divisor = dice.pick(2, 2, 3);
    const divided = `mystery(${w.divide('n', divisor)})`;
    const stepped = `mystery(n ${dice.pick('+', '-')} 1)`;
    return {
      code: w.define(
        'int mystery(int n)',
        w.when(`n < ${divisor}`, w.return(dice.between(0, 3))),
        w.when(
          w.same(`n % ${divisor}`, 0),
          w.return(dice.pick(`2 * ${divided}`, `${divided} + 1`, `${divided} + n`)),
        ),
        w.return(`${stepped} + ${dice.between(1, 4)}`),
      ),
      args: [dice.between(7, 26)],
    };
  },
};

export const twoCalls: Family = {
  id: 'two-calls',
  title: 'Two calls',
  level: 2,
  asks: ['returns', 'calls'],
  write(dice, w) {
    const [near, far] = dice.pick([1, 2], [1, 3], [2, 3], [2, 1], [3, 1]);
    const first = `mystery(n - ${near})`;
    const second = `mystery(n - ${far})`;
    const floor = dice.between(1, 3);
    return {
      code: w.define(
        'int mystery(int n)',
        w.when(`n <= ${floor}`, w.return(dice.pick('n', '1', '2'))),
        w.return(
          dice.pick(`${first} + ${second}`, `${first} + 2 * ${second}`, `${first} + ${second} + n`),
        ),
      ),
      args: [floor + dice.between(3, 5)],
    };
  },
};

export const nested: Family = {
  id: 'nested',
  title: 'A call inside a call',
  level: 3,
  asks: ['returns', 'calls'],
  write(dice, w) {
    // The stride is longer than the step back, so the outer call is nearer the base case too.
    const edge = dice.between(6, 15);
    const stride = dice.between(3, 5);
    const back = dice.between(1, stride - 1);
    const [past, on, off, way] = dice.pick(['>', '+', '-', -1], ['<', '-', '+', 1]);
    return {
      code: w.define(
        'int mystery(int n)',
        w.when(`n ${past} ${edge}`, w.return(`n ${off} ${back}`)),
        w.return(`mystery(mystery(n ${on} ${stride}))`),
      ),
      args: [edge + way * dice.between(1, 5)],
    };
  },
};

export const inALoop: Family = {
  id: 'in-a-loop',
  title: 'A call in a loop',
  level: 3,
  asks: ['returns', 'calls'],
  write(dice, w) {
    const [first, end, smaller] = dice.pick(
      [0, 'n', 'i'],
      [1, 'n', 'i'],
      [1, 'n', 'n - i'],
      [1, '3', 'n - i'],
      [0, 'n', 'n - 2'],
    );
    return {
      code: w.define(
        'int mystery(int n)',
        w.when(`n <= ${dice.between(0, 2)}`, w.return(dice.between(1, 3))),
        w.let('total', dice.pick('0', '1', 'n'), true),
        w.loop(first, end, w.do(`total += mystery(${smaller})`)),
        w.return('total'),
      ),
      args: [dice.between(3, 5)],
    };
  },
};
