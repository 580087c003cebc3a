// A twin is a declaration of the engine, written again in another language. It is found by its name.
import { definitionOf, LANGUAGES, type Language } from '#languages/registry.ts';
import {
  findSnippet,
  joinSnippets,
  listingsOf,
  named,
  quoteFiles,
  type Snippet,
} from './snippets.ts';

const SOURCES = import.meta.glob<string>('../listings/*/saga/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

let everyTwin: Snippet[] | undefined;

export function allTwins(language: Language): Snippet[] {
  everyTwin ??= quoteFiles(SOURCES).map((twin) =>
    listingsOf(twin.language)!.hasClassPerFile
      ? { ...twin, name: twin.name.replace(/^\w+\./, '') }
      : twin,
  );
  return everyTwin.filter((twin) => twin.language === language);
}

export const twinName = (name: string, language: Language): string =>
  listingsOf(language)?.nameFor(name) ?? name;

/** A twin that lacked a label would leave its player with no line to light. */
export function requireLabels(original: Snippet, twin: Snippet): void {
  const missing = Object.keys(original.labels).find((label) => !Object.hasOwn(twin.labels, label));
  if (missing === undefined) return;
  const comment = `${definitionOf(twin.language).comment} :${missing}`;
  throw new Error(
    `${twin.name} in src/${twin.file} lacks the label "${missing}", which ${original.name} has. End the line that it lights with "${comment}"`,
  );
}

export function findTwin(name: string, language: Language): Snippet | undefined {
  const twin = named(allTwins(language), twinName(name, language));
  if (twin) requireLabels(findSnippet(name), twin);
  return twin;
}

/** One listing, and the readers who see it. */
export interface Version {
  snippet: Snippet;
  readers: Language[];
}

/** Only TypeScript needs a name for an array of arrays, so such a line is left out of a twin. */
const isAlias = ({ code }: Snippet): boolean => /^type \w+ = [\w[\]]+;$/.test(code);

/**
 * The named declarations in each language that has them all, or that `chosen` gives. The
 * TypeScript comes first, and stands in for the rest.
 */
export function versionsOf(
  names: string[],
  chosen: { [Name in Language]?: Snippet | undefined } = {},
): Version[] {
  const originals = names.map((name) => findSnippet(name));
  const typeScript: Version = { snippet: joinSnippets(originals), readers: [] };
  const versions = [typeScript];

  function twinIn(language: Language): Snippet | undefined {
    const needed = originals.filter((original) => !isAlias(original));
    const twins = needed.flatMap(({ name }) => findTwin(name, language) ?? []);
    return twins.length > 0 && twins.length === needed.length ? joinSnippets(twins) : undefined;
  }

  for (const language of LANGUAGES) {
    const snippet = chosen[language] ?? twinIn(language);
    if (snippet) versions.push({ snippet, readers: [language] });
    else typeScript.readers.push(language);
  }
  return versions;
}
