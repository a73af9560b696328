import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '../apps/server/test/process.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Makes a copy of the build in which every script and style sheet has a new name, as after a
 * release that changed them all. It gives the copy's `forca` command.
 */
export function nextRelease(): string {
  const folder = scratchFolder();
  const filter = (file: string) => !/\.(br|gz)$/.test(file);
  for (const part of ['bin', 'dist', 'package.json']) {
    cpSync(join(ROOT, part), join(folder, part), { recursive: true, filter });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');

  const web = join(folder, 'dist/web');
  const assets = new Set(readdirSync(join(web, 'assets')));
  const renamed = (text: string) =>
    text.replace(/[\w.-]+\.(js|css)\b/g, (name) => (assets.has(name) ? `next-${name}` : name));
  for (const file of readdirSync(web, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(js|css|html)$/.test(file)) continue;
    const text = renamed(readFileSync(join(web, file), 'utf8'));
    rmSync(join(web, file));
    writeFileSync(join(web, renamed(file)), text.replaceAll('"revision":"', '"revision":"next-'));
  }
  return join(folder, 'bin/forca.js');
}
