import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/programs.js';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Only guards against a hang: no test asserts on speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    locale: 'en-GB',
    viewport: { width: 390, height: 844 },
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        // A name that is not localhost makes a page insecure, as on a classroom's network.
        '--host-resolver-rules=MAP forca.test 127.0.0.1',
      ],
    },
  },
});
