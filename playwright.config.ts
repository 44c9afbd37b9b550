import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/toolchain/system.ts';

const port = Number(process.env.E2E_PORT ?? 4173);

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'build/playwright',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 2,
  projects: [
    // Each worker would pack and install the package for itself.
    { name: 'package', testMatch: 'package/*.spec.ts', workers: 1 },
    { name: 'site', testIgnore: ['package/**', 'e2e/engines/**'] },
    // These start a browser of their own, once. Chromium joins them only for the long run.
    ...['firefox', 'webkit', ...(process.env.HYBRID_RUNS ? ['chromium'] : [])].map((name) => ({
      name,
      testMatch: 'engines/*.spec.ts',
      grepInvert: name === 'webkit' ? undefined : /@webkit/,
      workers: 1,
    })),
  ],
  forbidOnly: true,
  reporter: 'list',
  use: {
    // A sub-path, so that every test also shows that the site does not need the root.
    baseURL: `http://localhost:${port}/course/ntru/`,
    launchOptions: { executablePath: findChromium() },
  },
  webServer: {
    command: `npm run build && vite preview --base /course/ntru/ --port ${port} --strictPort`,
    port,
    reuseExistingServer: Boolean(process.env.E2E_RUNNING),
    timeout: 600_000,
  },
});
