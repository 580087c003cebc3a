// Whether this reader has chosen Python, or has run it. Only then does an offline copy include it.
import { currentLanguage, onLanguage } from './language.ts';

const KEY = 'swisland-saga:python-run:v1';
const EVENT = 'swisland-python-run';

export function usesPython(): boolean {
  if (currentLanguage() === 'python') return true;
  try {
    return localStorage.getItem(KEY) !== null;
  } catch {
    return false;
  }
}

export function notePythonRun(): void {
  try {
    localStorage.setItem(KEY, 'yes');
  } catch {
    // Where storage is blocked there is no offline copy either.
  }
  dispatchEvent(new Event(EVENT));
}

export function onPythonUse(listener: () => void): void {
  onLanguage(listener);
  addEventListener(EVENT, listener);
}
