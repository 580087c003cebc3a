// Searches the index that Pagefind built. It loads with the first search.
import type { Language } from '#languages/registry.ts';
import { currentLanguage } from '#state/language.ts';

interface Section {
  title: string;
  url: string;
  /** HTML: text, with the matches in <mark>. */
  excerpt: string;
  locations: number[];
}

interface Page {
  meta: { title: string };
  content: string;
  sub_results: Section[];
}

interface Pagefind {
  options: (options: { baseUrl: string; excerptLength: number }) => Promise<void>;
  search: (query: string) => Promise<{ results: { data: () => Promise<Page> }[] }>;
}

const MOST_PAGES = 8;
const SECTIONS_A_PAGE = 2;
const BASE = import.meta.env.BASE_URL;

/** The index comes in alphabetical parts, and each holds words that begin with one of these. */
const INITIALS = ['a', 'c', 'e', 'g', 'i', 'm', 'p', 'r', 't', 'w'];

const loading: Partial<Record<Language, Promise<Pagefind> | undefined>> = {};
let attempts = 0;

async function loadPagefind(language: Language): Promise<Pagefind> {
  // A module that has failed is not tried again under the same address.
  const address = `${BASE}pagefind/${language}/pagefind.js?attempt=${++attempts}`;
  const pagefind = (await import(/* @vite-ignore */ address)) as Pagefind;
  await pagefind.options({ baseUrl: BASE, excerptLength: 18 });
  // Pagefind takes a part that did not load for one with no matches, so all are loaded and tried.
  const trials = await Promise.all(INITIALS.map((initial) => pagefind.search(initial)));
  if (trials.some(({ results }) => results.length === 0))
    throw new Error('Part of the search index did not load');
  return pagefind;
}

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, '')
    .match(/\S+/g) ?? [];

/**
 * Pagefind shortens a word that it lacks until something matches, so that "xylophone" finds "x".
 * Here such a word must stand in the page as it was typed, as a half-typed one does.
 */
async function pagesWith(query: string): Promise<Page[]> {
  const language = currentLanguage();
  const pagefind = await (loading[language] ??= loadPagefind(language).catch((error: unknown) => {
    loading[language] = undefined;
    throw error;
  }));
  const unknown: string[] = [];
  for (const word of wordsOf(query))
    if ((await pagefind.search(`"${word}"`)).results.length === 0) unknown.push(word);
  const { results } = await pagefind.search(query);
  const pages = await Promise.all(results.map((result) => result.data()));
  return pages.filter(({ content }) =>
    unknown.every((word) => wordsOf(content).join(' ').includes(word)),
  );
}

function element(tag: string, properties: object, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Only the text of an excerpt is used, so nothing in it can become markup. */
function resultFor({ page, title, url, excerpt }: Section & { page: string }): HTMLElement {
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

const nameOf = (text: string): string => wordsOf(text).join('').replace(/s$/, '');

/** List items, with the best first: a glossary entry of that name, then headings, then the rest. */
export async function find(query: string): Promise<HTMLElement[]> {
  const pages = (await pagesWith(query)).map(({ meta, sub_results: sections }) =>
    sections
      .map((section) => ({ ...section, page: meta.title }))
      .sort((a, b) => b.locations.length - a.locations.length),
  );
  const named = pages.flat().filter(({ title }) => nameOf(title) === nameOf(query));
  const entries = named.filter(({ url }) => url.startsWith(`${BASE}glossary/`));
  const rest = pages.slice(0, MOST_PAGES).flatMap((page) => page.slice(0, SECTIONS_A_PAGE));
  return Array.from(new Set([...entries, ...named, ...rest]), resultFor);
}
