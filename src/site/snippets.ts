import { quoteJava } from './quote-java.ts';
import { quotePython } from './quote-python.ts';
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
  ['../engine/**/*.ts', '../java/*.java', '../python/*.py'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

let everySnippet: Snippet[] | undefined;

export function allSnippets(): Snippet[] {
  everySnippet ??= Object.entries(SOURCES).flatMap(([path, crlfOrLf]) => {
    const source = crlfOrLf.replaceAll('\r\n', '\n');
    const lang = path.split('.').at(-1) as Snippet['lang'];
    const quoted = QUOTERS[lang](source);
    return quoted.map((snippet) => ({ ...snippet, lang, file: path.slice('../'.length) }) as const);
  });
  return everySnippet;
}

export function findSnippet(name: string, lang: Snippet['lang'] = 'ts'): Snippet {
  const known = allSnippets().filter((snippet) => snippet.lang === lang);
  const [found, twin] = known.filter((snippet) => snippet.name === name);
  if (!found) {
    const names = known.map((snippet) => snippet.name).sort();
    throw new Error(`there is no snippet "${name}". The known ones are: ${names.join(', ')}`);
  }
  if (twin) throw new Error(`"${name}" is in both ${found.file} and ${twin.file}. Rename one`);
  return found;
}
