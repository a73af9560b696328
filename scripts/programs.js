// Finds the programs that the tests drive, and installs those that are missing.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, runTool } from './steps.js';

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

export function ensureChromium() {
  if (findChromium() || installDebianPackage('chromium')) return;
  runTool('@playwright/test', ['install', 'chromium'], { command: 'playwright' });
}
