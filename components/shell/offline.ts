// The controls for offline use. Nothing is stored until the reader asks.
import { LANGUAGE_NAMES, type Language } from '#languages/registry.ts';
import { askToKeepStorage } from '#state/progress/persistence.ts';
import { LARGE_LANGUAGES, largeLanguagesInUse, onLanguageUse } from '#state/language-use.ts';
import {
  addLanguages,
  countFiles,
  installed,
  languagesKept,
  ownRegistration,
  removeCopy,
  saveCopy,
} from './offline-copy.ts';

export interface OfflineControls {
  button: HTMLButtonElement;
  status: HTMLElement;
  /** A notice with a button in it, for when a new release has been saved. */
  update: HTMLElement;
}

interface Report {
  whole: boolean;
  told: string;
}

/** It is missing over plain http, and refuses where storage is blocked. */
const findRegistration = (): ReturnType<typeof ownRegistration> =>
  ownRegistration().catch(() => undefined);

const namesOf = (languages: Language[]): string =>
  languages.map((language) => LANGUAGE_NAMES[language]).join(' and ');

const without = (languages: Language[], kept: Language[]): Language[] =>
  languages.filter((language) => !kept.includes(language));

function savedInWords(kept: Language[]): string {
  const saved = 'The whole book is saved in this browser';
  const wanted = without(largeLanguagesInUse(), kept);
  const leftOut = without(LARGE_LANGUAGES, kept);
  if (wanted.length > 0)
    return `${saved}, but ${namesOf(wanted)} is not yet. It needs a connection, and the latest edition.`;
  return leftOut.length > 0
    ? `${saved}, but for ${namesOf(leftOut)}, which is added when you first choose it or run it.`
    : `${saved}, and so is ${namesOf(kept)}.`;
}

async function inspect(): Promise<Report> {
  const worker = (await findRegistration())?.active;
  if (!worker) return { whole: false, told: '' };
  const files = await countFiles(languagesKept(worker)).catch(() => null);
  if (!files) return { whole: false, told: 'The offline copy is not whole. Save it again.' };
  return files.saved === files.all
    ? { whole: true, told: savedInWords(languagesKept(worker)) }
    : {
        whole: false,
        told: `Only ${files.saved} of the book’s ${files.all} files are saved. Save it again.`,
      };
}

/** A new release waits until it is whole and the reader agrees, so no page mixes two of them. */
async function watchForRelease(notice: HTMLElement): Promise<void> {
  const registration = await findRegistration();
  if (!registration?.active) return;

  const offer = async (): Promise<void> => {
    if (registration.installing) await installed(registration.installing);
    // A worker with another address is not a release: it comes of saving the book again.
    const { waiting, active } = registration;
    notice.hidden = !waiting || waiting.scriptURL !== active?.scriptURL;
  };
  registration.onupdatefound = navigator.serviceWorker.oncontrollerchange = () => void offer();
  void offer();
  registration.update().catch(() => null);

  notice.querySelector('button')!.onclick = () => {
    if (!registration.waiting) location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
  };
}

let offered = false;
let whole = false;
let busy = false;

export function offerOffline({ button, status, update }: OfflineControls): void {
  if (offered) return;
  offered = true;

  function show(report: Report): void {
    whole = report.whole;
    button.textContent = whole ? 'Remove the offline copy' : 'Save for offline use';
    status.textContent = report.told;
  }

  async function refresh(): Promise<void> {
    const report = await inspect();
    if (!busy && (whole || report.told !== '')) show(report);
  }

  async function save(): Promise<void> {
    status.textContent = 'Saving the whole book…';
    askToKeepStorage();
    await saveCopy(largeLanguagesInUse());
    show(await inspect());
    await watchForRelease(update);
  }

  async function remove(): Promise<void> {
    await removeCopy();
    update.hidden = true;
    show({ whole: false, told: 'The offline copy is removed. Your progress is kept.' });
  }

  /** For a reader who has taken up a language with a large download since the copy was saved. */
  async function catchUp(): Promise<void> {
    const registration = await findRegistration();
    if (!registration?.active) return;
    const kept = languagesKept(registration.active);
    const wanted = without(largeLanguagesInUse(), kept);
    if (wanted.length === 0) return;
    await alone(async () => {
      status.textContent = `Adding ${namesOf(wanted)} to the offline copy…`;
      const all = LARGE_LANGUAGES.filter((language) => [...kept, ...wanted].includes(language));
      // If it fails, the report says what is not there.
      await addLanguages(registration, all).catch(() => null);
      show(await inspect());
    });
  }

  async function alone(work: () => Promise<void>): Promise<void> {
    if (busy) return;
    busy = true;
    button.setAttribute('aria-disabled', 'true');
    await work().catch((error: unknown) => {
      status.textContent = `That did not work: ${(error as Error).message}`;
    });
    busy = false;
    button.removeAttribute('aria-disabled');
  }

  button.onclick = () => void alone(whole ? remove : save).then(catchUp);
  onLanguageUse(() => void catchUp());
  // Another tab may have saved or removed it.
  addEventListener('focus', () => void refresh().then(catchUp));
  void refresh().then(catchUp);
  void watchForRelease(update);
}
