import type { JSX } from 'preact';
import { BOOK_LANGUAGE, LANGUAGES, type Language } from '#languages/registry.ts';
import { ByLanguage } from './ByLanguage.tsx';
import { Inline } from './Inline.tsx';

interface Props {
  /** A function, if it follows the language switch. */
  text: string | ((language: Language) => string);
  /** True while the text changes too fast to be read aloud. */
  muted?: boolean;
}

/** One sentence on what the figure shows now. Its height is fixed, so the figure never jumps. */
export function Narration({ text, muted = false }: Props): JSX.Element {
  const textFor = typeof text === 'string' ? () => text : text;
  const differs = new Set(LANGUAGES.map(textFor)).size > 1;
  const draw = (language: Language): JSX.Element => <Inline text={textFor(language)} />;
  return (
    <div class="narration" role="status" aria-live={muted ? 'off' : 'polite'}>
      <div>{differs ? <ByLanguage>{draw}</ByLanguage> : draw(BOOK_LANGUAGE)}</div>
    </div>
  );
}
