// Installs Forca outside the checkout, from a tarball and from the last commit, and uses each copy.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { binOf, install, run, runNpm } from './steps.js';

install();
const scratch = mkdtempSync(join(tmpdir(), 'forca-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

runNpm(['pack', '--loglevel', 'error', '--pack-destination', scratch]);
const sources = {
  tarball: join(scratch, readdirSync(scratch)[0]),
  git: `git+${pathToFileURL(process.cwd())}`,
};

for (const [name, source] of Object.entries(sources)) {
  console.log(`\nInstalling from ${source}…`);
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  cpSync('scripts/installed', cwd, { recursive: true });
  writeFileSync(join(cwd, 'package.json'), '{ "private": true, "type": "module" }');
  runNpm(['install', '--no-audit', '--no-fund', '--loglevel', 'error', source], { cwd });

  const tsc = binOf('typescript', { command: 'tsc' });
  run(process.execPath, [tsc, '--strict', '--module', 'nodenext', 'library.ts'], { cwd });
  run(process.execPath, ['--test', '--test-reporter', 'spec', 'use.js'], { cwd });
}
console.log('\nBoth copies work.');
