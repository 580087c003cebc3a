import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

// One at a time, so that no measurement competes with another.
export default defineConfig({
  ...base,
  testDir: '.',
  projects: [{ testMatch: '*.bench.ts' }],
  workers: 1,
  reporter: 'dot',
  timeout: 300_000,
  outputDir: '../../test-results',
});
