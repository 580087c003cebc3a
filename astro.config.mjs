import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { finishBuild } from './src/site/build/finish-build.ts';
import { guestScript } from './src/site/build/guest-script.ts';
import { leanParser } from './src/site/build/lean-parser.ts';
import { bundledPackages } from './src/site/build/licences.ts';
import { pythonFiles, pythonSizes } from './src/site/build/python-files.ts';
import { recordingFiles } from './src/site/build/recording-files.ts';
import { respelling } from './src/site/build/respelling.ts';
import { styleBoundaries } from './src/site/build/style-boundaries.ts';

process.env.ASTRO_TELEMETRY_DISABLED ??= '1';

// A sitemap holds whole addresses, so there is one only when the host is known.
const site = process.env.SITE_URL;

const target = browserslistToEsbuild();

// What most widgets share goes in a few files, since dozens of tiny ones compress badly.
const CHUNKS = [
  {
    name: 'shell',
    test: /preload-helper|(state.(link|follow-links|edition|language)|shell.(search|reload-notice|translation))\.ts/,
  },
  { name: 'frame', minShareCount: 24 },
  // Every stage has questions and exercises. One whose figures are all `Run` needs no more than this.
  {
    name: 'stage',
    test: /player.definition\.ts|charts\.css|keep-in-view|board.(describe|Sketch)|controls.Select|question.(QuestionCard|PlainQuestion|use-answer|judge)\.ts|editor.(CodeView|DraftButtons|OtherLanguage|indent|use-draft)\.ts|use-run\.ts|in-languages\.ts|standing\.ts|sandbox.limits|code-player.Loading/,
  },
  { name: 'player', minShareCount: 12 },
  {
    name: 'pits',
    test: /growth.shared.(ocean-settings|growth-log|pits|strategy-names|Backtracks)|map-brush|sandbars.strategies/,
  },
  {
    name: 'coasts',
    test: /coast.(displace|map-coasts|shared.(SeaChart|sample-island|texture))\.ts/,
  },
  {
    name: 'islands',
    test: /classes.(sw-island|coordinates)\.ts/,
  },
  { name: 'trials', test: /trial-settings|charts.(Histogram|Bars|define)\.tsx/ },
];
const WORKER_CHUNKS = [
  { name: 'growing', test: /engine.(growth.(grow|room)|sandbars.strategies)\.ts/ },
];

export default defineConfig({
  ...(site && { site }),
  base: process.env.BASE_PATH ?? '/',
  trailingSlash: 'always',
  integrations: [
    respelling(),
    mdx(),
    preact(),
    ...(site ? [sitemap({ filter: isNotARedirect })] : []),
    recordingFiles(),
    pythonFiles(),
    finishBuild(),
  ],
  markdown: { shikiConfig: { theme: 'css-variables' } },
  devToolbar: { enabled: false },
  vite: {
    build: { target },
    // Astro overrules a target that is set for the client in any other way.
    plugins: [
      { name: 'browser-floor', configEnvironment: () => ({ build: { target } }) },
      guestScript(),
      pythonSizes(),
      bundledPackages(),
    ],
    css: { postcss: { plugins: [styleBoundaries] } },
    worker: {
      format: 'es',
      plugins: () => [guestScript(), leanParser(), pythonSizes(), bundledPackages()],
      rolldownOptions: { output: { codeSplitting: { groups: WORKER_CHUNKS } } },
    },
    environments: {
      client: {
        build: { rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } } },
        // Otherwise `npm run dev` reloads the page when it first meets a package, as at the first Run.
        optimizeDeps: { entries: ['components/**/*.tsx', 'src/sandbox/**/*worker.ts'] },
      },
    },
  },
});

/** @param {string} page */
function isNotARedirect(page) {
  return !/\/stages\/\d+[b-z]?\/$/.test(page);
}
