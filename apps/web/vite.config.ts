import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { smallPages } from './vite.chunks.ts';
import { compileHints } from './vite.compile-hints.ts';
import { noteLibraries, writeLicenses } from './vite.licenses.ts';
import { offlineApp } from './vite.offline.ts';
import { roomPreloads } from './vite.preloads.ts';

const SERVER = 'http://127.0.0.1:3000';

/** Writes a .br and a .gz beside each script and style sheet, so the server never compresses. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir = '' }, bundle) {
      for (const name of Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name))) {
        const file = join(dir, name);
        const content = readFileSync(file);
        writeFileSync(`${file}.br`, brotliCompressSync(content));
        writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
      }
    },
  };
}

export default defineConfig({
  // Relative, so that one build works under any base path.
  base: './',
  plugins: [svelte(), compileHints(), precompress(), writeLicenses(), roomPreloads(), offlineApp()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { ...smallPages, checks: { pluginTimings: false } },
  },
  // As modules, workers can load their own parts on demand.
  worker: { format: 'es', plugins: () => [precompress(), noteLibraries()] },
  server: { proxy: { '/api': SERVER, '/socket.io': { target: SERVER, ws: true } } },
});
