// The book is written once, in JavaScript's words. This respells them where that is certain.
import {
  BOOK_LANGUAGE,
  definitionOf,
  LANGUAGES,
  nameIn,
  type Language,
} from '#languages/registry.ts';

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
  const respell = (part: string): string =>
    definitionOf(language)
      .spelling.code.reduce((text, rule) => text.replace(...rule), part)
      .replace(/\w+/g, (name) => nameIn(language, name));
  return mapParts(code, /('[^']*'|"[^"]*")/, respell, String);
}

/** The plain words that `reword` changes. */
export const REWORDED = /\b((?:[Aa]n\s+)?[Aa]rrays?)\b/g;

/** A language may have its own word for an array, as Python has "list". */
export function reword(words: string, language: Language): string {
  const { array } = definitionOf(language).spelling;
  if (array === undefined) return words;
  const capitalised = array.replace(/^./, (first) => first.toUpperCase());
  return words.replace(REWORDED, (found) =>
    found
      .replace('n', /^[aeiou]/.test(array) ? 'n' : '')
      .replace('array', array)
      .replace('Array', capitalised),
  );
}

/** The languages that are shown an `<Only>` with these names. */
export function readersOf(names: string): Language[] {
  const named = names.split(' ');
  return LANGUAGES.filter((language) =>
    named.includes(definitionOf(language).borrowsText ? BOOK_LANGUAGE : language),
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
    return readersOf(names).includes(language) ? (words as string) : '';
  });
  return mapParts(chosen, /<AsWritten>(.*?)<\/AsWritten>/s, respell, String);
}
