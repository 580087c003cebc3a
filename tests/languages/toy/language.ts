// A toy language, in which each line is `say <words>`. A test copies this folder into the project.
import { defineLanguage } from '#languages/definition.ts';

const STYLE = {
  entry: (key, value) => `${key} is ${value}`,
  enclose: (parts) => `<${parts.join(' ')}>`,
};

export default defineLanguage({
  name: 'Toy',
  extension: 'toy',
  aliases: [],
  comment: '--',
  indent: 1,
  signs: /^say /m,
  start: 'line by line',
  borrowsText: true,
  notation: { simple: String, brief: STYLE, source: STYLE },
  spelling: { code: [], array: 'row' },
  arrays: { growable: 'row', grid: { type: '', open: '<', close: '>', end: '' }, wraps: false },
});
