import type { ComponentChildren } from 'preact';
import { useCallback } from 'preact/hooks';
import { spell } from '#state/spelling.ts';
import { ByLanguage } from './ByLanguage.tsx';
import { useLanguage } from './use-language.ts';

/** Gives a function that respells the book's own code. It is a new one for each language. */
export function useSpelling(): (code: string) => ComponentChildren {
  const language = useLanguage();
  return useCallback(
    (code) =>
      language ? spell(code, language) : <ByLanguage>{(each) => spell(code, each)}</ByLanguage>,
    [language],
  );
}
