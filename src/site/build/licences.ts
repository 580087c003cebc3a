// Writes licences.txt from what the bundlers really put out. Vite's own `build.license` does not
// see Workers, fonts, or the scripts that are bundled for QuickJS.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { definitionOf, LANGUAGES } from '#languages/registry.ts';

/** What reaches the site by another way than as a bundled file, and what that is. */
const UNBUNDLED: Record<string, string> = {
  astro: 'The script in each page that wakes its figures.',
  pagefind: 'The search, in pagefind/.',
  rolldown: 'The helpers that join bundled modules.',
  vite: 'The helper that loads scripts on demand.',
  'workbox-core': 'The offline copy, in sw.js and sw-python.js.',
  'workbox-precaching': 'The offline copy.',
  'workbox-routing': 'The offline copy.',
  'workbox-strategies': 'The offline copy.',
  'world-atlas':
    'The real coasts. They are from Natural Earth, https://www.naturalearthdata.com/, which is in the public domain.',
};
const PACKAGE_FOLDER = /^(.*\/)?node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^((third-party-)?licen[cs]e|copying|notice)/i;
/** Vite's file goes on to the tools inside Vite, none of which is in the site. */
const TOOLS_OF_VITE = /^# Licenses of bundled dependencies[^]*/m;
const RULE = '='.repeat(80);

/** The folders of the packages met so far, by every bundler of this build. */
const bundled = new Set<string>();

export function noteBundled(files: string[]): void {
  for (const file of files) {
    const folder = PACKAGE_FOLDER.exec(file.replaceAll('\\', '/'))?.[0];
    if (folder && !folder.startsWith('\0')) bundled.add(folder);
  }
}

export function bundledPackages(): Plugin {
  return {
    name: 'bundled-packages',
    generateBundle(_, bundle) {
      // Of the code that renders the pages, only its styles and its assets are shipped.
      const shipsCode = this.environment.config.consumer === 'client';
      for (const file of Object.values(bundle))
        noteBundled(
          file.type === 'asset'
            ? file.originalFileNames
            : file.moduleIds.filter((id) => shipsCode || id.endsWith('.css')),
        );
    },
  };
}

const read = (file: string): string => readFileSync(file, 'utf8').replaceAll('\r\n', '\n').trim();

function licenceTexts(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => LICENCE_FILE.test(name))
    .map((name) => join(folder, name))
    .flatMap((path) => (statSync(path).isDirectory() ? licenceTexts(path) : read(path)));
}

const section = (title: string, texts: string[]): string =>
  `${RULE}\n${title}\n${RULE}\n\n${texts.join('\n\n')}`;

export function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(read(join(folder, 'package.json'))) as {
    name: string;
    version: string;
    license?: string;
  };
  const texts = licenceTexts(folder).map((text) => text.replace(TOOLS_OF_VITE, '').trim());
  if (texts.length === 0)
    throw new Error(`The site ships part of ${name}, but that package has no licence file.`);
  const use = UNBUNDLED[name];
  return section(
    `${name} ${version}${license ? ` (${license})` : ''}`,
    use ? [use, ...texts] : texts,
  );
}

export function writeLicences(site: string, root: string): void {
  const folders = [...bundled, ...Object.keys(UNBUNDLED).map((name) => `node_modules/${name}`)];
  // Pyodide's package has no licence file. The site's copy of it does, and has its own section.
  const others = folders.filter((folder) => basename(folder) !== 'pyodide');
  const notices = new Set(others.map((folder) => noticeOf(resolve(root, folder))));
  const parts = [
    'The licence of this book, and then those of the code, fonts and data of others that it ships.',
    section('SWIsland Recursion Saga', [read(join(root, 'LICENSE'))]),
    ...LANGUAGES.flatMap((language) => definitionOf(language).download?.licence ?? []).map(
      ({ title, files }) =>
        section(
          title,
          files.map((file) => read(join(site, file))),
        ),
    ),
    ...[...notices].sort(),
  ];
  // The mark tells a browser that this is UTF-8, where a host does not.
  writeFileSync(join(site, 'licences.txt'), `\uFEFF${parts.join('\n\n')}\n`);
}
