// The offline copy: a service worker, and the cache that it fills.
import type { Language } from '#languages/registry.ts';
import { fetchJson } from '#state/fetch-file.ts';
import { LARGE_LANGUAGES, offlineSuffix } from '#state/language-use.ts';

const BASE = import.meta.env.BASE_URL;

export async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(BASE);
  return registration?.scope === location.origin + BASE ? registration : undefined;
}

/** The languages with a large download that this worker's copy holds. */
export function languagesKept(worker: ServiceWorker): Language[] {
  const named = new URL(worker.scriptURL).pathname.slice(BASE.length).split(/[-.]/);
  return LARGE_LANGUAGES.filter((language) => named.includes(language));
}

async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.endsWith(location.origin + BASE));
}

/** Resolves once the worker has saved every file. It becomes redundant if one did not come. */
export function installed(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    worker.addEventListener('statechange', () => resolve(worker.state !== 'redundant'));
  });
}

/** Looks in the cache for each file that the build listed. */
export async function countFiles(kept: Language[]): Promise<{ saved: number; all: number }> {
  const files = await fetchJson<string[]>(`${BASE}offline-files${offlineSuffix(kept)}.json`);
  const requests = await Promise.all(
    (await ownCaches()).map(async (name) => (await caches.open(name)).keys()),
  );
  const paths = new Set(requests.flat().map(({ url }) => new URL(url).pathname));
  const saved = files.filter((file) => paths.has(new URL(BASE + file, location.href).pathname));
  return { saved: saved.length, all: files.length };
}

export async function saveCopy(kept: Language[]): Promise<void> {
  if (import.meta.env.DEV) throw new Error('the offline copy is made by the build.');
  if (!isSecureContext)
    throw new Error('a browser keeps an offline copy only of a site that is served over https.');
  // Only a new worker fills the cache, and a browser would reuse one with the same address, even
  // after it was removed.
  const registration = await navigator.serviceWorker
    .register(`${BASE}sw${offlineSuffix(kept)}.js?saved=${Date.now()}`)
    .catch((cause: unknown) => {
      throw new Error('check the connection, and that this site may store data.', { cause });
    });
  const worker = registration.installing;
  if (!worker || !(await installed(worker)))
    throw new Error('not every file could be saved. Check the connection and the free space.');
  worker.postMessage({ type: 'SKIP_WAITING' });
  while (worker.state === 'installed' || worker.state === 'activating') await installed(worker);
}

/** Adds languages to a saved copy. A newer release would come with them, so that is left to come first. */
export async function addLanguages(
  registration: ServiceWorkerRegistration,
  kept: Language[],
): Promise<void> {
  await registration.update();
  if (!registration.installing && !registration.waiting) await saveCopy(kept);
}

export async function removeCopy(): Promise<void> {
  await (await ownRegistration())?.unregister();
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
}
