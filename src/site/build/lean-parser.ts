import type { Plugin } from 'vite';

/**
 * Colours, bracket matching, logging, carrying on after an error, parsing again after an edit, and
 * searching a tree.
 * If Lezer rewords one, that part is merely kept.
 */
const FOR_EDITORS: [part: RegExp, instead: string][] = [
  [/import .* from '@lezer\/highlight';[^]*?\n\}\);/, 'const javaHighlighting = () => null;'],
  [/nodeProps: \[\n[^]*?\n {2}\],/, ''],
  [/const verbose = .*;/, 'const verbose = false;'],
  [/\n {4}(recoverByDelete|recoverByInsert|runRecovery|tryReuse)\(.*\{[^]*?\n {4}\}/g, ''],
  [
    /\n {4}(cursorAt|resolve(Inner|Stack)?|iterate|moveTo|enter|matchContext)\(.*\{\n[^]*?\n {4}\}/g,
    '',
  ],
  [
    /\n {4}(getChild(ren)?|enterUnfinishedNodesBefore|toTree|toString|childString)\(.*\{\n[^]*?\n {4}\}/g,
    '',
  ],
  [/new FragmentCursor\(.*?\)/, 'null'],
];

/** For the Worker: the Java compiler has no use for these parts of its parser, and no room. */
export function leanParser(): Plugin {
  return {
    name: 'lean-parser',
    transform: (code, id) =>
      /@lezer\/(java|lr|common)\//.test(id)
        ? FOR_EDITORS.reduce((left, [part, instead]) => left.replace(part, instead), code)
        : null,
  };
}
