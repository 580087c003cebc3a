// The book is written once, in JavaScript's words. This respells them where that is certain.
import { nameIn, type Language } from '#languages/ids.ts';

type Rule = [RegExp, string];

const CELL = /\{ row: (-?\d+), col: (-?\d+) \}/g;
const SAME: Rule = [/([=!]=)=/g, '$1'];

const RULES: Record<Exclude<Language, 'js'>, Rule[]> = {
  python: [
    SAME,
    [CELL, 'Cell($1, $2)'],
    [/\btrue\b/g, 'True'],
    [/\bfalse\b/g, 'False'],
    [/\bnull\b/g, 'None'],
    [/&&/g, 'and'],
    [/\|\|/g, 'or'],
    [/\bnextInt\(/g, 'randrange('],
    [/^if \((.*)\)$/, 'if $1'],
    [/(?<![\w.\])])(\w+(?:\[\w+\])*)\.length\b/g, 'len($1)'],
  ],
  // The ocean is an array in Java too, but whatever grows is a List.
  java: [
    SAME,
    [CELL, 'new Cell($1, $2)'],
    [/\b(island|candidates|queue)\.length\b/g, '$1.size()'],
    [/\b(island|candidates|queue)\[(\w+)\]/g, '$1.get($2)'],
    [/\brandom\.shuffle\((\w+)\)/g, 'Collections.shuffle($1, random)'],
    [/\.(row|col)\b(?!\()/g, '.$1()'],
  ],
};

/** Every second part is a match of `pattern`, which must have one group. */
function mapParts(
  text: string,
  pattern: RegExp,
  outside: (part: string) => string,
  inside: (part: string) => string,
): string {
  return text
    .split(pattern)
    .map((part, index) => (index % 2 ? inside(part) : outside(part)))
    .join('');
}

/** A few words of JavaScript, as that language has them. What is in quotes stays as it is. */
export function spell(code: string, language: Language): string {
  if (language === 'js') return code;
  const respell = (part: string): string =>
    RULES[language]
      .reduce((text, rule) => text.replace(...rule), part)
      .replace(/\w+/g, (name) => nameIn(language, name));
  return mapParts(code, /('[^']*'|"[^"]*")/, respell, String);
}

/** The plain words that `reword` changes. */
export const REWORDED = /\b((?:[Aa]n\s+)?[Aa]rrays?)\b/g;

/** Whatever JavaScript calls an array, Python calls a list. */
export function reword(words: string, language: Language): string {
  if (language !== 'python') return words;
  return words.replace(REWORDED, (found) =>
    found.replace('n', '').replace('array', 'list').replace('Array', 'List'),
  );
}

/**
 * An author's text, as a reader of that language sees it. `Backticks` mark code, and the tags Only
 * and AsWritten work as they do in a stage.
 */
export function textIn(text: string, language: Language): string {
  const respell = (part: string): string =>
    mapParts(
      part,
      /`([^`]+)`/,
      (words) => reword(words, language),
      (code) => `\`${spell(code, language)}\``,
    );
  const chosen = text.replace(/<Only in="(.*?)">(.*?)<\/Only>/gs, (_, names: string, words) => {
    if (names === language) return `<AsWritten>${words}</AsWritten>`;
    return names.split(' ').includes(language) ? (words as string) : '';
  });
  return mapParts(chosen, /<AsWritten>(.*?)<\/AsWritten>/s, respell, String);
}
