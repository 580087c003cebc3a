import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readStageName } from '../stage-name.ts';
import { readPageLinks } from './page-links.ts';

export interface BrokenLink {
  /** The page that holds it, such as "stages/seed/index.html". */
  page: string;
  /** Without the sub-path, as an author would write it. */
  address: string;
  fix: string;
}

/** An address with a scheme, such as `https:` or `mailto:`, or with a host of its own. */
const EXTERNAL = /^([a-z][a-z\d+.-]*:|\/\/)/i;

/** Each address in the built pages that leads to no file, or to no id in it. */
export function findBrokenLinks(folder: string, base: string): BrokenLink[] {
  const pages = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.html'));
  const links = new Map(
    pages.map((page) => [page, readPageLinks(readFileSync(join(folder, page), 'utf8'))]),
  );

  function fixFor(address: string, page: string): string | null {
    const { pathname, hash, searchParams } = new URL(address, `http://site${base}${page}`);
    if (!pathname.startsWith(base)) return 'Start it with a slash, and leave out the sub-path';
    const file = decodeURIComponent(pathname.slice(base.length)).replace(/(^|\/)$/, '$1index.html');
    if (links.has(`${file}/index.html`)) return 'End the page’s address with a slash';
    if (!existsSync(join(folder, file)))
      return 'No such page is built. A stage is at /stages/<slug>/';
    const id =
      searchParams.get('embed') ??
      decodeURIComponent(/^#(?:figure=)?([^&]*)/.exec(hash)?.[1] ?? '');
    return id && !links.get(file)?.ids.has(id)
      ? `That page has no heading or figure with the id "${id}"`
      : null;
  }

  return pages.flatMap((page) => {
    const addresses = [...links.get(page)!.addresses].filter((address) => !EXTERNAL.test(address));
    return addresses.flatMap((address) => {
      const fix = fixFor(address, page);
      return fix
        ? [
            {
              page,
              address: address.startsWith(base) ? address.slice(base.length - 1) : address,
              fix,
            },
          ]
        : [];
    });
  });
}

/** Names the stage's own file, where the page is a stage. */
export function describeBrokenLink(
  { page, address, fix }: BrokenLink,
  stageFiles: string[],
): string {
  const file = stageFiles.find((name) => page === `stages/${readStageName(name)?.slug}/index.html`);
  return `${file ? `content/stages/${file}` : page}: the link to ${address} is broken. ${fix}.`;
}
