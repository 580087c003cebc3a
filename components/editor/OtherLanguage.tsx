import type { JSX } from 'preact';
import { LANGUAGE_NAMES, type Language } from '#languages/registry.ts';
import { otherLanguage } from '#languages/recognise.ts';
import { Button } from '#components/controls/Button.tsx';

interface Props {
  code: string;
  /** The one that it would be run as. */
  language: Language;
  /** The languages that it can be moved to. By default, all. */
  among?: string[];
  onSwitch: (language: Language) => void;
}

/** Offers to switch, if the code seems to be in another language. */
export function OtherLanguage({ code, language, among, onSwitch }: Props): JSX.Element | null {
  const other = otherLanguage(code, language);
  if (!other || among?.includes(other) === false) return null;
  return (
    <p class="notice other-language" aria-live="polite">
      This looks like {LANGUAGE_NAMES[other]}, but it would be run as {LANGUAGE_NAMES[language]}.{' '}
      <Button onClick={() => onSwitch(other)}>Switch to {LANGUAGE_NAMES[other]}</Button>
    </p>
  );
}
