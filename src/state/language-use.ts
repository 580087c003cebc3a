// A language with a large download is in the offline copy only if this reader has chosen it or run it.
import { definitionOf, LANGUAGES, type Language } from '#languages/registry.ts';
import { currentLanguage, onLanguage } from './language.ts';
import { BROWSER_SHELF, reach, remember } from './shelves.ts';

const EVENT = 'swisland-language-run';

export const LARGE_LANGUAGES = LANGUAGES.filter((language) => definitionOf(language).download);

/** What ends the names of the service worker, and of the list of files, for a copy with these in it. */
export const offlineSuffix = (kept: Language[]): string =>
  kept.map((language) => `-${language}`).join('');

const keyFor = (language: Language): string => `swisland-saga:${language}-run:v1`;

export const largeLanguagesInUse = (): Language[] =>
  LARGE_LANGUAGES.filter(
    (language) => language === currentLanguage() || reach(BROWSER_SHELF)?.getItem(keyFor(language)),
  );

export function noteLanguageRun(language: Language): void {
  remember(BROWSER_SHELF, keyFor(language), true);
  dispatchEvent(new Event(EVENT));
}

export function onLanguageUse(listener: () => void): void {
  onLanguage(listener);
  addEventListener(EVENT, listener);
}
