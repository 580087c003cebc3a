import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import type { Language } from '#languages/registry.ts';
import { loadSignatures } from '#languages/signatures.ts';

/** Gives a learner's code the colours of the book's own. */
export const HIGHLIGHTER = tagHighlighter([
  { tag: [tags.keyword, tags.operator], class: 'token-keyword' },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
    ],
    class: 'token-function',
  },
  { tag: tags.string, class: 'token-string' },
  { tag: tags.comment, class: 'token-comment' },
]);

export type Token = [text: string, classes: string];

export async function highlightLines(code: string, language: Language): Promise<Token[][]> {
  const lines: Token[][] = [[]];
  const tree = (await loadSignatures(language)).parser.parse(code);
  highlightCode(
    code,
    tree,
    HIGHLIGHTER,
    (...token) => lines.at(-1)!.push(token),
    () => lines.push([]),
  );
  return lines;
}
