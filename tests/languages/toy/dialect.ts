import { partInBrackets } from '#languages/dialect.ts';

export default {
  literal: String,
  declaration: (name, value) => `${name} is ${value}`,
  part: partInBrackets,
  words: { function: 'verse', list: 'a row', map: 'a table', outerVariable: 'A name' },
  commentsAndStrings: /--.*/g,
  preamble: /^use .*\n/gm,
  doubts: [],
  errorNotes: [],
};
