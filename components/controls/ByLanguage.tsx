import type { ComponentChildren, JSX } from 'preact';
import { LANGUAGES, type Language } from '#languages/registry.ts';
import { useLanguage } from './use-language.ts';

interface Props {
  children: (language: Language) => ComponentChildren;
}

/** The page's HTML holds every language, and CSS shows one. Once hydrated, only that one is drawn. */
export function ByLanguage({ children }: Props): JSX.Element {
  const known = useLanguage();
  return (
    <>
      {(known ? [known] : LANGUAGES).map((language) => (
        <span key={language} class="only" data-only={language}>
          {children(language)}
        </span>
      ))}
    </>
  );
}
