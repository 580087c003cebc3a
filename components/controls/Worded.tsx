import type { JSX } from 'preact';
import { LANGUAGES } from '#languages/registry.ts';
import { textIn } from '#state/spelling.ts';
import { ByLanguage } from './ByLanguage.tsx';
import { Inline } from './Inline.tsx';

/** An author's text, which follows the language switch. A reader's own text goes in Inline. */
export function Worded({ text }: { text: string }): JSX.Element {
  if (LANGUAGES.every((language) => textIn(text, language) === text)) return <Inline text={text} />;
  return <ByLanguage>{(language) => <Inline text={textIn(text, language)} />}</ByLanguage>;
}
