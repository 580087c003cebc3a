// Functions that take a string apart.
import type { Family } from '../family.ts';

export const rebuilding: Family = {
  id: 'rebuilding',
  title: 'Rebuilding a string',
  level: 1,
  asks: ['returns', 'returns', 'returns', 'calls'],
  write(dice, w) {
    const stride = dice.between(1, 2);
    const first = w.character('s', 0);
    const rest = `mystery(${w.trim('s', stride)})`;
    return {
      code: w.define(
        'String mystery(String s)',
        w.when(
          `${w.length('s')} <= ${dice.between(stride - 1, stride)}`,
          w.return(dice.pick('s', w.value(''), w.value('x'))),
        ),
        w.return(
          dice.pick(
            `${rest} + ${first}`,
            `${first} + ${rest} + ${first}`,
            stride === 1 ? `${rest} + s` : `${first} + ${rest}`,
          ),
        ),
      ),
      args: [stride === 1 ? dice.word(3, 4) : dice.word(5, 7)],
    };
  },
};

export const bothEnds: Family = {
  id: 'both-ends',
  title: 'Both ends of a string',
  level: 2,
  asks: ['returns', 'returns', 'calls'],
  fewestCalls: 3,
  write(dice, w) {
    const first = w.character('s', 0);
    const last = w.character('s', -1);
    const middle = `mystery(${w.trim('s', 1, 1)})`;
    const isShort = `${w.length('s')} < 2`;
    // A mirrored word, in which one letter may be wrong.
    const half = dice.word(3, 4).split('');
    const letters = [...half, ...[...half].reverse().slice(dice.between(0, 1))];
    if (dice.flip()) letters[dice.between(1, letters.length - 2)] = dice.pick('k', 'x', 'z');
    const mirrored = letters.join('');

    const [type, word, ...body] = dice.pick<[string, string, ...string[]]>(
      [
        'boolean',
        mirrored,
        w.when(isShort, w.return(w.value(true))),
        w.when(w.differ(first, last), w.return(w.value(false))),
        w.return(middle),
      ],
      [
        'int',
        mirrored,
        w.when(isShort, w.return(w.length('s'))),
        w.when(w.differ(first, last), w.return(middle)),
        w.return(`${dice.between(2, 3)} + ${middle}`),
      ],
      [
        'String',
        dice.word(5, 7),
        w.when(isShort, w.return('s')),
        w.return(dice.pick(`${middle} + ${first}`, `${last} + ${middle}`, `${middle} + ${last}`)),
      ],
    );
    return { code: w.define(`${type} mystery(String s)`, ...body), args: [word] };
  },
};

export const choosingLetters: Family = {
  id: 'choosing-letters',
  title: 'With or without each letter',
  level: 3,
  asks: ['prints'],
  write(dice, w) {
    const first = w.character('s', 0);
    const rest = w.trim('s', 1);
    const taken = dice.pick(`kept + ${first}`, `${first} + kept`);
    const left = dice.pick('kept', 'kept', `kept + ${w.value('x')}`);
    const calls = dice.pick([taken, left], [left, taken]);
    const word = dice.word(3, 4);
    return {
      code: w.define(
        'void mystery(String s, String kept)',
        w.when(w.same(w.length('s'), 0), w.print('kept'), w.return()),
        ...calls.map((kept) => w.do(`mystery(${rest}, ${kept})`)),
      ),
      // `kept` starts with a letter, so that no printed line is blank.
      args: [word.slice(1), word[0]!],
    };
  },
};
