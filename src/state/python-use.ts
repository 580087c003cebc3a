// Whether this reader has run Python. Only then does an offline copy include it.

const KEY = 'swisland-saga:python-run:v1';
const EVENT = 'swisland-python-run';

export function hasRunPython(): boolean {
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

export function onPythonRun(listener: () => void): void {
  addEventListener(EVENT, listener);
}
