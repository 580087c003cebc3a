// For text that follows the language switch, at build time.
import * as v from 'valibot';
import { idsInWords, isLanguage, LANGUAGES, type Language } from '#languages/registry.ts';
import { text, type Schema } from '../state/fields.ts';
import { textIn } from '../state/spelling.ts';

export interface Reading {
  /** Split by spaces, as `data-only` has them. */
  languages: string;
  text: string;
}

/** The different texts that the languages give. Those that agree share one. */
export function readingsOf(textOf: (language: Language) => string): Reading[] {
  return Array.from(Map.groupBy(LANGUAGES, textOf), ([text, languages]) => ({
    languages: languages.join(' '),
    text,
  }));
}

const namesLanguages = (written: string): boolean =>
  [...written.matchAll(/<Only in="(.*?)">/g)].every(([, names]) =>
    names!.split(' ').every(isLanguage),
  );

const readsWhole = (written: string): boolean =>
  LANGUAGES.map((language) => textIn(written, language)).every(
    (read) => read.trim() !== '' && !/<\/?(Only|AsWritten)\b/.test(read),
  );

/** Text for `textIn`. A slip in one of its tags would show only to the readers of some language. */
export function wording(): Schema<string> {
  return v.pipe(
    text(),
    v.check(namesLanguages, `may have an <Only> for ${idsInWords('disjunction')}, and no other`),
    v.check(
      readsWhole,
      'must close each <Only in="…">, nest none, and say something in every language',
    ),
  );
}
