// The controls for offline use. Nothing is stored until the reader asks.
import { countFiles, installed, ownRegistration, removeCopy, saveCopy } from './offline-copy.ts';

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

async function inspect(): Promise<Report> {
  if (!(await findRegistration())?.active) return { whole: false, told: '' };
  const files = await countFiles().catch(() => null);
  if (!files) return { whole: false, told: 'The offline copy is not whole. Save it again.' };
  return files.saved === files.all
    ? { whole: true, told: 'The whole book is saved in this browser.' }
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

let [offered, whole, busy] = [false, false, false];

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
    await saveCopy();
    show(await inspect());
    await watchForRelease(update);
  }

  async function remove(): Promise<void> {
    await removeCopy();
    update.hidden = true;
    show({ whole: false, told: 'The offline copy is removed. Your progress is kept.' });
  }

  async function toggle(): Promise<void> {
    if (busy) return;
    busy = true;
    button.setAttribute('aria-disabled', 'true');
    await (whole ? remove() : save()).catch((error: unknown) => {
      status.textContent = `That did not work: ${(error as Error).message}`;
    });
    busy = false;
    button.removeAttribute('aria-disabled');
  }

  button.onclick = () => void toggle();
  // Another tab may have saved or removed it.
  addEventListener('focus', () => void refresh());
  void refresh();
  void watchForRelease(update);
}
