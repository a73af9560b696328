// Finds the programs that the tests drive, and installs those that are missing.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, runTool } from './steps.js';

const HEADLESS_SHELL = 'chromium-headless-shell';

function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Installs a Debian package where this user may, and says whether it did. */
function installDebianPackage(name) {
  if (process.getuid?.() !== 0 || !findOnPath(['apt-get'])) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  const args = ['install', '-y', '-qq', '--no-install-recommends', name];
  return spawnSync('apt-get', args, { env, stdio: 'inherit' }).status === 0;
}

/** A Chromium of this machine, or undefined to use Playwright's own. */
export function findChromium() {
  return process.env.CHROMIUM_PATH ?? findOnPath(['google-chrome', 'chromium', 'chromium-browser']);
}

/** Chromium without its windows, which take more CPU than the pages in them. */
export function findHeadlessShell() {
  return process.env.CHROMIUM_PATH ?? findOnPath([HEADLESS_SHELL]);
}

export function findFirefox() {
  return process.env.FIREFOX_PATH ?? findOnPath(['firefox', 'firefox-esr']);
}

export function ensureChromium() {
  // The tests only take longer without it.
  if (!findHeadlessShell()) installDebianPackage(HEADLESS_SHELL);
  if (findChromium() || installDebianPackage('chromium')) return;
  runTool('@playwright/test', ['install', 'chromium'], { command: 'playwright' });
}

/** The Debian package of each program that the WebKit tests need. */
const WEBKIT_PACKAGES = { WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb' };

export function ensureWebKit() {
  const missing = Object.entries(WEBKIT_PACKAGES)
    .filter(([program, name]) => !findOnPath([program]) && !installDebianPackage(name))
    .map(([, name]) => name);
  if (missing.length === 0) return;
  console.error(`These tests need Linux and, by their Debian names: ${missing.join(' ')}`);
  process.exit(1);
}

/** Redis 7 or later, or Valkey. */
export function findRedis() {
  const program = findOnPath(['redis-server', 'valkey-server']);
  const banner = program && spawnSync(program, ['--version'], { encoding: 'utf8' }).stdout;
  return Number(/v=(\d+)/.exec(banner)?.[1]) >= 7 ? program : undefined;
}

export function findNginx() {
  return findOnPath(['nginx']) ?? ['/usr/sbin/nginx'].find(existsSync);
}

const SERVERS = [
  { name: 'redis-server', find: findRedis, tests: 'Redis, Redis Cluster and the fault test' },
  { name: 'nginx', find: findNginx, tests: 'serving behind a proxy' },
];

/** Gives a warning for each server that is still missing. Under CI, a missing one ends the run. */
export function ensureServers() {
  const warnings = SERVERS.filter(
    ({ name, find }) => !find() && !(installDebianPackage(name) && find()),
  ).map(({ name, tests }) => `!!! SKIPPED the tests of ${tests}. Install ${name} to run them.`);
  for (const warning of warnings) console.error(warning);
  if (warnings.length > 0 && process.env.CI === 'true') process.exit(1);
  return warnings;
}
