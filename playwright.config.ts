import { defineConfig } from '@playwright/test';
import { findChromium, findFirefox, findHeadlessShell } from './scripts/programs.js';

// A name that is not localhost makes a page insecure, as on a classroom's network.
const PLAIN_HOST = 'forca.test';

/** Only a whole browser can tell whether it would install an app. */
const INSTALLING = 'solo-offline.spec.ts';

const chromium = (executablePath?: string) => ({
  launchOptions: {
    executablePath,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
    ],
  },
});

// The Firefox of this machine, rather than Playwright's patched one.
const firefox = {
  browserName: 'firefox',
  channel: 'moz-firefox',
  // Taking one injects a style, which Firefox reports as an error of the page.
  screenshot: 'off',
  launchOptions: {
    executablePath: findFirefox(),
    firefoxUserPrefs: {
      'network.dns.localDomains': PLAIN_HOST,
      // A test may read the clipboard, for which Firefox would wait on a Paste menu.
      'dom.events.testing.asyncClipboard': true,
      // Its driver ignores `reducedMotion`, and axe would measure text that is fading.
      'ui.prefersReducedMotion': 1,
      // Its driver's keys and clicks do not reach a frame in another process.
      'fission.webContentIsolationStrategy': 0,
      // Sound plays without a sound card.
      'media.cubeb.force_mock_context': true,
    },
  },
} as const;

const PROJECTS = {
  chromium: [
    { name: 'app', testMatch: INSTALLING, use: chromium(findChromium()) },
    { name: 'pages', testIgnore: INSTALLING, use: chromium(findHeadlessShell() ?? findChromium()) },
  ],
  firefox: [{ name: 'firefox', use: firefox }],
  // Playwright only runs these tests. They drive the browser themselves, through WebDriver.
  webkit: [{ name: 'webkit', testMatch: '*.webkit.ts', workers: 1 }],
};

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
  },
  projects: PROJECTS[process.env.E2E_BROWSER ?? 'chromium'],
});
