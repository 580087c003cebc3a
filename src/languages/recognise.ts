// Tells which language some code is in, for a reader who has pasted it under another.
import { definitionOf, LANGUAGES, type Language } from './registry.ts';

const COMMENTS_AND_STRINGS =
  /\/\*[^]*?\*\/|("""|'''|`)[^]*?\1|(["'])(?:\\.|(?!\2).)*\2|^[ \t]*(?:#|\/\/).*/gm;

/** Null unless the code has the signs of one other language, and none of `language` itself. */
export function otherLanguage(code: string, language: Language): Language | null {
  const bare = code.replace(COMMENTS_AND_STRINGS, '""');
  const [found, second] = LANGUAGES.filter((each) => definitionOf(each).signs.test(bare));
  return found && !second && found !== language ? found : null;
}
