// Has Workbox write the worker that keeps the offline copy, and lists the files of that copy.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateSW, getManifest } from 'workbox-build';

/** Adds a missing last slash, as a host would. Its source is copied into the worker. */
async function openUnlistedAddress(event: { url: URL; request: Request }): Promise<Response> {
  const { origin, pathname, search } = event.url;
  return (await caches.match(`${pathname}/index.html`, { ignoreSearch: true }))
    ? Response.redirect(`${origin}${pathname}/${search}`)
    : fetch(event.request);
}

export async function writeServiceWorker(folder: string): Promise<void> {
  const files = {
    globDirectory: folder,
    globPatterns: ['**/*'],
    // Pagefind's ready-made interfaces are not used.
    globIgnores: ['pagefind/*/pagefind-*{ui,highlight}.*', 'sitemap*'],
  };
  const { manifestEntries } = await getManifest(files);
  const listed = [...manifestEntries.map(({ url }) => url), 'offline-files.json'];
  writeFileSync(join(folder, 'offline-files.json'), JSON.stringify(listed));

  const { warnings } = await generateSW({
    ...files,
    swDest: join(folder, 'sw.js'),
    // `?embed=` picks a part of the same page, and Pagefind adds the time to one address.
    ignoreURLParametersMatching: [/./],
    dontCacheBustURLsMatching: /^_astro\//,
    runtimeCaching: [
      { urlPattern: ({ request }) => request.mode === 'navigate', handler: openUnlistedAddress },
    ],
    cleanupOutdatedCaches: true,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
    mode: 'production',
  });
  if (warnings.length > 0)
    throw new Error(`The offline copy would be incomplete: ${warnings.join('; ')}`);
}
