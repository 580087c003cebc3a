// What a card says of the reader's passes.
import type { Language } from '#languages/registry.ts';
import { linesName, nameFor } from '#state/progress/entries.ts';
import { languagesPassed } from '#state/progress/standing.ts';
import type { ProgressStore } from '#state/progress/store.ts';
import { inLanguages } from '#components/progress/in-languages.ts';

interface Passes {
  /** In any language, and in this one. */
  isSolved: boolean;
  isPassedHere: boolean;
  areLinesInOrder: boolean;
  /** The code that passed, if that is not what the reader has typed. */
  otherCode: string | undefined;
  /** Such as "passed in Java", or '' if there is nothing to say. */
  inWords: string;
}

export function passesOf(
  store: ProgressStore | null,
  id: string,
  language: Language,
  typed: string,
): Passes {
  const passedIn = languagesPassed(store, id);
  const pass = store?.read(nameFor('pass', id, language));
  const linesPass = store?.read(linesName('pass', id, language));
  const isByLines = linesPass && pass?.code === linesPass.code && typed !== linesPass.code;
  const otherCode = isByLines || pass?.code === typed ? undefined : pass?.code;

  function inWords(): string {
    if (pass && isByLines) return 'passed with shuffled lines';
    if (pass) return otherCode === undefined ? 'passed' : 'passed with other code';
    if (passedIn.length > 0) return `passed ${inLanguages(passedIn)}`;
    return linesPass ? 'shuffled lines put in order' : '';
  }

  return {
    isSolved: passedIn.length > 0,
    isPassedHere: Boolean(pass),
    areLinesInOrder: Boolean(linesPass),
    otherCode,
    inWords: inWords(),
  };
}
