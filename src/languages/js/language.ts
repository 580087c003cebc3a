import { defineLanguage } from '../definition.ts';
import { NOTATION } from './notation.ts';

export default defineLanguage({
  name: 'JavaScript',
  extension: 'js',
  aliases: ['javascript', 'ts', 'typescript'],
  comment: '//',
  indent: 2,
  signs: /\bfunction\b[ *]*\w* *\(|^[ \t]*(const|let) +[\w[{]|\) *=>|\bconsole\.log\(/m,
  start: 'from the top',
  notation: NOTATION,
  spelling: { code: [] },
  arrays: {
    growable: 'array',
    grid: { type: '', open: '[', close: ']', end: '' },
    wraps: false,
    pastTheEnd: 'undefined',
  },
});
