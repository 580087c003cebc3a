import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{engine,site}/**/*.test.ts'],
    setupFiles: ['tests/seed-properties.ts'],
    testTimeout: 60_000,
  },
});
