import { useLayoutEffect, useState } from 'preact/hooks';
import type { Language } from '#languages/registry.ts';
import { currentLanguage, onLanguage } from '#state/language.ts';

/** The reader's language. It is null at build time, and in a first drawing, which must match that. */
export function useLanguage(): Language | null {
  const [language, setKnown] = useState<Language | null>(null);
  useLayoutEffect(() => {
    setKnown(currentLanguage());
    return onLanguage(setKnown);
  }, []);
  return language;
}
