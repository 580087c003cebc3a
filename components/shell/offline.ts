// Saving the book for offline use. Nothing is stored until the reader asks.

const BASE = import.meta.env.BASE_URL;

export interface OfflineControls {
  button: HTMLButtonElement;
  status: HTMLElement;
  /** A notice with a button in it, for when a new release has been saved. */
  update: HTMLElement;
}

/** Resolves once the worker has saved every file. It becomes redundant if one did not come. */
function installed(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    worker.addEventListener('statechange', () => resolve(worker.state !== 'redundant'));
  });
}

async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(BASE);
  return registration?.scope === location.origin + BASE ? registration : undefined;
}

/** A new release waits until it is whole and the reader agrees, so no page mixes two of them. */
function watchForRelease(registration: ServiceWorkerRegistration, notice: HTMLElement): void {
  const offer = (): void => void (notice.hidden = false);
  async function onFound(): Promise<void> {
    if (
      registration.installing &&
      registration.active &&
      (await installed(registration.installing))
    )
      offer();
  }
  if (registration.waiting && registration.active) offer();
  registration.onupdatefound = () => void onFound();
  void onFound();
  registration.update().catch(() => null);

  notice.querySelector('button')!.onclick = () => {
    if (!registration.waiting) location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
  };
}

export async function offerOffline({ button, status, update }: OfflineControls): Promise<void> {
  function show(saved: boolean, told: string): void {
    button.textContent = saved ? 'Remove the offline copy' : 'Save for offline use';
    button.onclick = () => {
      (saved ? remove() : save()).catch((error: unknown) =>
        show(saved, `That did not work: ${(error as Error).message}`),
      );
    };
    button.ariaDisabled = null;
    status.textContent = told;
  }

  async function save(): Promise<void> {
    if (import.meta.env.DEV) throw new Error('the offline copy is made by the build.');
    if (!isSecureContext)
      throw new Error('a browser keeps an offline copy only of a site that is served over https.');
    [button.ariaDisabled, button.onclick, status.textContent] = [
      'true',
      null,
      'Saving the whole book…',
    ];
    const registration = await navigator.serviceWorker.register(`${BASE}sw.js`);
    if (registration.installing && !(await installed(registration.installing)))
      throw new Error('not every file could be saved. Check the connection and the free space.');
    await navigator.serviceWorker.ready;
    watchForRelease(registration, update);
    show(true, 'The whole book is saved in this browser.');
  }

  async function remove(): Promise<void> {
    await (await ownRegistration())?.unregister();
    const own = (await caches.keys()).filter((name) => name.endsWith(location.origin + BASE));
    await Promise.all(own.map((name) => caches.delete(name)));
    show(false, 'The offline copy is removed. Your progress is kept.');
  }

  show(false, '');
  // It is missing over plain http, and refuses where storage is blocked.
  const registration = await ownRegistration().catch(() => undefined);
  if (!registration?.active) return;
  watchForRelease(registration, update);
  show(true, 'The whole book is saved in this browser.');
}
