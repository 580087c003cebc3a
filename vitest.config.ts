import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/seed-properties.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    // No test changes a module's state, and loading the modules once saves a quarter of the time.
    isolate: false,
  },
});
