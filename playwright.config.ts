import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/setup.mjs';

const executablePath = findBrowser();

export default defineConfig({
  testDir: 'tests/browser',
  // `npm test` runs the first, and `npm run test:exhaustive` the second.
  projects: [
    { name: 'everyday', testMatch: '*.spec.ts' },
    { name: 'exhaustive', testMatch: '*.exhaustive.ts' },
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: {
      // With no GPU, emulating one is far slower than drawing without it.
      args: ['--disable-gpu'],
      ...(executablePath && { executablePath }),
    },
  },
});
