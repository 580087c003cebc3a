// Reads from a page's HTML the addresses that it refers to, and the ids that a link can lead to.
import { HTMLElement, parse } from 'node-html-parser';

/** Astro names a widget's scripts in the last two. */
const ADDRESS_ATTRIBUTES = ['href', 'src', 'component-url', 'renderer-url'];

/** These elements hold text, even where it looks like markup. `false` has the parser discard it. */
const TEXT_ELEMENTS = { script: false, style: false, textarea: false };

export interface PageLinks {
  addresses: Set<string>;
  ids: Set<string>;
}

export function readPageLinks(html: string): PageLinks {
  const addresses = new Set<string>();
  const ids = new Set<string>();

  function visit(element: HTMLElement): void {
    const id = element.getAttribute('id');
    if (id) ids.add(id);
    for (const name of ADDRESS_ATTRIBUTES) {
      const address = element.getAttribute(name);
      if (address) addresses.add(address.trim());
    }
    for (const child of element.childNodes) if (child instanceof HTMLElement) visit(child);
  }

  visit(parse(html, { blockTextElements: TEXT_ELEMENTS, parseNoneClosedTags: true }));
  return { addresses, ids };
}
