// Searches the book, with the index that Pagefind built. It loads when the dialog first opens.

interface Section {
  title: string;
  url: string;
  /** HTML: text, with the matches in <mark>. */
  excerpt: string;
  locations: number[];
}

interface Pagefind {
  options: (options: { baseUrl: string; excerptLength: number }) => Promise<void>;
  debouncedSearch: (query: string) => Promise<{
    results: { data: () => Promise<{ meta: { title: string }; sub_results: Section[] }> }[];
  } | null>;
}

const [MOST_PAGES, SECTIONS_A_PAGE] = [8, 2];
const BASE = import.meta.env.BASE_URL;

let loading: Promise<Pagefind> | undefined;

async function loadPagefind(): Promise<Pagefind> {
  const address = `${BASE}pagefind/pagefind.js`;
  const pagefind = (await import(/* @vite-ignore */ address)) as Pagefind;
  await pagefind.options({ baseUrl: BASE, excerptLength: 18 });
  return pagefind;
}

function element(tag: string, properties: object, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Only the text of an excerpt is used, so nothing in it can become markup. */
function resultFor(page: string, { title, url, excerpt }: Section): HTMLElement {
  const parts = Array.from(
    new DOMParser().parseFromString(excerpt, 'text/html').body.childNodes,
    (node) =>
      node.nodeName === 'MARK'
        ? element('mark', {}, node.textContent ?? '')
        : (node.textContent ?? ''),
  );
  const heading = element('b', {}, title === page ? page : `${page} › ${title}`);
  return element('li', {}, element('a', { href: url }, heading, element('span', {}, ...parts)));
}

async function find(query: string): Promise<HTMLElement[] | null> {
  const found = await (await (loading ??= loadPagefind())).debouncedSearch(query);
  if (!found) return null;
  const pages = await Promise.all(
    found.results.slice(0, MOST_PAGES).map((result) => result.data()),
  );
  return pages.flatMap(({ meta, sub_results: sections }) =>
    sections
      .toSorted((a, b) => b.locations.length - a.locations.length)
      .slice(0, SECTIONS_A_PAGE)
      .map((section) => resultFor(meta.title, section)),
  );
}

export function startSearch(dialog: HTMLDialogElement): void {
  const input = dialog.querySelector('input')!;
  const list = dialog.querySelector('ol')!;
  const status = dialog.querySelector('[role=status]')!;

  async function update(): Promise<void> {
    const query = input.value.trim();
    try {
      const results = query === '' ? [] : await find(query);
      if (!results || query !== input.value.trim()) return;
      list.replaceChildren(...results);
      const told =
        results.length === 0
          ? `Nothing was found for “${query}”.`
          : `${results.length} found. The arrow keys go through them.`;
      status.textContent = query === '' ? '' : told;
    } catch {
      loading = undefined;
      status.textContent = import.meta.env.DEV
        ? 'The index is made by the build. Use npm start to try searching.'
        : 'The search index did not load. Check the connection.';
    }
  }

  input.oninput = () => void update();
  list.onclick = () => dialog.close();
  dialog.onkeydown = (event) => {
    const stops = [input, ...list.querySelectorAll('a')];
    const here = stops.indexOf(event.target as HTMLInputElement);
    if (event.key === 'ArrowDown') stops[here + 1]?.focus();
    else if (event.key === 'ArrowUp') stops[here - 1]?.focus();
    else if (event.key === 'Enter' && here === 0) stops[1]?.click();
    else if (event.key === 'Escape') dialog.close();
    else return;
    event.preventDefault();
  };
  void update();
}
