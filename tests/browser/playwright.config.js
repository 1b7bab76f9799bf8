import { execFileSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

const chromium = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
// Chromium's headless shell needs half the processor time, but it shows no notification and installs no site.
const shell = process.env.CHROMIUM_SHELL ?? chromium;
const NEED_THE_WHOLE_BROWSER = ['alerts.spec.js', 'delivery.spec.js', 'installing.spec.js'];

const launching = (executablePath) => ({
  launchOptions: { executablePath, args: ['--disable-gpu', '--disable-quic'] },
});

export default defineConfig({
  outputDir: '../../target/browser-tests',
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    ...launching(chromium),
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'tests', testMatch: '*.spec.js', testIgnore: NEED_THE_WHOLE_BROWSER, use: launching(shell) },
    { name: 'whole-browser', testMatch: NEED_THE_WHOLE_BROWSER },
    { name: 'pictures', testMatch: 'pictures.js' },
  ],
});
