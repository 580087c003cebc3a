import { defineConfig } from 'vitest/config';
import { guestScript } from '#site/build/guest-script.ts';

export default defineConfig(({ mode }) => ({
  plugins: [guestScript()],
  test: {
    // The long suites are kept out of `npm test`. `npm run test:exhaustive` runs them.
    include: [mode === 'exhaustive' ? 'tests/**/*.exhaustive.ts' : 'tests/**/*.test.ts'],
    exclude: ['tests/browser/**'],
    setupFiles: ['tests/seed-properties.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    // No test changes a module's state, and loading the modules once saves a quarter of the time.
    isolate: false,
    // The cache would miss a change to any file that a `?guest` script is bundled from.
    fsModuleCache: false,
  },
}));
