import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

export default defineConfig({
  testMatch: 'next.slow.ts',
  outputDir: '../../build/playwright',
  timeout: 1_200_000,
  expect: base.expect,
  reporter: base.reporter,
  use: base.use,
});
