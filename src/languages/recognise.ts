// Tells which language some code is in, for a reader who has pasted it under another.
import { LANGUAGES, type Language, type PerLanguage } from './ids.ts';

const COMMENTS_AND_STRINGS =
  /\/\*[^]*?\*\/|("""|'''|`)[^]*?\1|(["'])(?:\\.|(?!\2).)*\2|^[ \t]*(?:#|\/\/).*/gm;

/** What only one of the three would write. */
const SIGNS: PerLanguage<RegExp> = {
  js: /\bfunction\b[ *]*\w* *\(|^[ \t]*(const|let) +[\w[{]|\) *=>|\bconsole\.log\(/m,
  python:
    /^[ \t]*(def \w+ *\(|(class \w+(\(.*\))?|for [\w, ]+ in .+|elif .+):[ \t]*$|from \w+ import )/m,
  java: /^[ \t]*((public|private|static) +)*(void|int|long|double|boolean|char|String|\w+<[\w<>, ]+>)(\[\])* +\w+\(|^[ \t]*(public +class|import +java)\b|\bSystem\.out\./m,
};

/** Null unless the code has the signs of one other language, and none of `language` itself. */
export function otherLanguage(code: string, language: Language): Language | null {
  const bare = code.replace(COMMENTS_AND_STRINGS, '""');
  const [found, second] = LANGUAGES.filter((each) => SIGNS[each].test(bare));
  return found && !second && found !== language ? found : null;
}
