import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { nameBrowsers, TARGETS } from './vite.browsers.ts';
import { chunkGroups } from './vite.chunks.ts';
import { compileHints } from './vite.compile-hints.ts';
import { noteLibraries, writeLicenses } from './vite.licenses.ts';
import { offlineApp } from './vite.offline.ts';
import { roomPreloads } from './vite.preloads.ts';

const SERVER = 'http://127.0.0.1:3000';
const SVELTE_CLASSES = /svelte.src.(reactivity|internal.client.dom.elements.bindings)/;

/** Writes a .br and a .gz beside each script, style sheet and word file, so the server never compresses. */
const precompress = compression({
  include: /^assets\/.*\.(js|css|txt)$/,
  skipIfLargerOrEqual: false,
});

export default defineConfig({
  // Relative, so that one build works under any base path.
  base: './',
  plugins: [
    svelte(),
    nameBrowsers(),
    compileHints(),
    precompress,
    writeLicenses(),
    roomPreloads(),
    offlineApp(),
  ],
  build: {
    // Style sheets, workers and the service worker follow it.
    target: TARGETS,
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Rewritten for Safari 15, Svelte's unused classes would seem to have effects, and be kept.
      treeshake: { moduleSideEffects: [{ test: SVELTE_CLASSES, sideEffects: false }] },
      output: { codeSplitting: chunkGroups },
      checks: { pluginTimings: false },
    },
  },
  // As modules, workers can load their own parts on demand.
  worker: { format: 'es', plugins: () => [noteLibraries()] },
  server: { proxy: { '/api': SERVER, '/socket.io': { target: SERVER, ws: true } } },
});
