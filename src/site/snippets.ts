import { quoteJava, quotePython } from './quote-labelled.ts';
import { quoteTypeScript } from './quote-typescript.ts';
import type { Quoted } from './quoted.ts';

const QUOTERS = { ts: quoteTypeScript, java: quoteJava, py: quotePython };

/** A declaration as the page shows it. */
export interface Snippet extends Quoted {
  /** Its file's path within src/. */
  file: string;
  lang: keyof typeof QUOTERS;
}

// Importing the sources, rather than reading them, lets the dev server see them change.
const SOURCES = import.meta.glob<string>(
  ['../engine/**/*.ts', '../listings/java/*.java', '../listings/python/*.py'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

/** Every declaration in some files, which are given by their paths from this folder. */
export function quoteFiles(sources: Record<string, string>): Snippet[] {
  return Object.entries(sources).flatMap(([path, crlfOrLf]) => {
    const source = crlfOrLf.replaceAll('\r\n', '\n');
    const lang = path.split('.').at(-1) as Snippet['lang'];
    const quoted = QUOTERS[lang](source);
    return quoted.map((snippet) => ({ ...snippet, lang, file: path.slice('../'.length) }) as const);
  });
}

let everySnippet: Snippet[] | undefined;

export function allSnippets(): Snippet[] {
  return (everySnippet ??= quoteFiles(SOURCES));
}

/** The one snippet of that name, if there is any. */
export function named(snippets: Snippet[], name: string): Snippet | undefined {
  const [found, other] = snippets.filter((snippet) => snippet.name === name);
  if (other) throw new Error(`"${name}" is in both ${found!.file} and ${other.file}. Rename one`);
  return found;
}

export function findSnippet(name: string, lang: Snippet['lang'] = 'ts'): Snippet {
  const known = allSnippets().filter((snippet) => snippet.lang === lang);
  const found = named(known, name);
  if (!found) {
    const names = known.map((snippet) => snippet.name).sort();
    throw new Error(`there is no snippet "${name}". The known ones are: ${names.join(', ')}`);
  }
  return found;
}

/** Several declarations as one listing, with no labels. Those of a single line stay together. */
export function joinSnippets(parts: Snippet[]): Snippet {
  if (parts.length === 1) return parts[0]!;
  const code = parts
    .map((part) => (part.code.includes('\n') ? `\n${part.code}\n` : part.code))
    .join('\n')
    .replaceAll('\n\n\n', '\n\n')
    .trim();
  const file = [...new Set(parts.map((part) => part.file))].join(', ');
  const name = parts.map((part) => part.name).join(' ');
  return { name, file, lang: parts[0]!.lang, code, labels: {} };
}
