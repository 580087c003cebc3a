// A twin is a declaration of the engine, written again in Python or Java. It is found by its name.
import { LANGUAGES, nameIn, type Language } from '#languages/ids.ts';
import { findSnippet, joinSnippets, named, quoteFiles, type Snippet } from './snippets.ts';

export type TwinLanguage = Exclude<Language, 'js'>;

const SOURCES = import.meta.glob<string>(
  ['../listings/python/saga/*.py', '../listings/java/saga/*.java'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

/** A function of the engine's name would hide one of Python's own. */
const PYTHON_NAMES: Record<string, string> = { sum: 'matrix_sum' };

let everyTwin: Snippet[] | undefined;

export function allTwins(language: TwinLanguage): Snippet[] {
  // The class that is a Java file only holds its functions, so it is no part of their names.
  everyTwin ??= quoteFiles(SOURCES).map((twin) =>
    twin.lang === 'java' ? { ...twin, name: twin.name.replace(/^\w+\./, '') } : twin,
  );
  return everyTwin.filter(({ lang }) => lang === (language === 'python' ? 'py' : 'java'));
}

/** Java has no inner functions, so `growIsland.grow` is the method `grow` of a class `GrowIsland`. */
export function twinName(name: string, language: TwinLanguage): string {
  if (language === 'java')
    return name.replace('#', '').replace(/^\w(?=.*\.)/, (first) => first.toUpperCase());
  if (Object.hasOwn(PYTHON_NAMES, name)) return PYTHON_NAMES[name]!;
  return name.replace(/\w+/g, (part) => nameIn(language, part)).replace('#', '_');
}

/** A twin that lacked a label would leave its player with no line to light. */
export function requireLabels(original: Snippet, twin: Snippet): void {
  const missing = Object.keys(original.labels).find((label) => !Object.hasOwn(twin.labels, label));
  if (missing === undefined) return;
  const comment = `${twin.lang === 'py' ? '#' : '//'} :${missing}`;
  throw new Error(
    `${twin.name} in src/${twin.file} lacks the label "${missing}", which ${original.name} has. End the line that it lights with "${comment}"`,
  );
}

export function findTwin(name: string, language: TwinLanguage): Snippet | undefined {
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
  chosen: { [Name in TwinLanguage]?: Snippet | undefined } = {},
): Version[] {
  const originals = names.map((name) => findSnippet(name));
  const typeScript: Version = { snippet: joinSnippets(originals), readers: [] };
  const versions = [typeScript];

  function twinIn(language: TwinLanguage): Snippet | undefined {
    const needed = originals.filter((original) => !isAlias(original));
    const twins = needed.flatMap(({ name }) => findTwin(name, language) ?? []);
    return twins.length > 0 && twins.length === needed.length ? joinSnippets(twins) : undefined;
  }

  for (const language of LANGUAGES) {
    const snippet = language === 'js' ? undefined : (chosen[language] ?? twinIn(language));
    if (snippet) versions.push({ snippet, readers: [language] });
    else typeScript.readers.push(language);
  }
  return versions;
}
