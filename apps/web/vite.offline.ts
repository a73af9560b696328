import type { Plugin, Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** What offline play may load on demand. Rooms need the server, and so must come from it. */
const OFFLINE_MODULE = /\/src\/(app|board|home|i18n|solo)\/|\/bank\/browser\//;

const PAPER = '#fbf5e4';

/** The scripts and style sheets that the home and solo pages can reach. */
function offlineFiles(bundle: Rolldown.OutputBundle): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const files = new Set(chunks.filter(({ isEntry }) => isEntry).map(({ fileName }) => fileName));
  const chunkNamed = (name: string) => chunks.find(({ fileName }) => fileName === name);
  const isOffline = (name: string) =>
    chunkNamed(name)?.moduleIds.some((id) => OFFLINE_MODULE.test(id.replaceAll('\\', '/')));
  // A set's loop also visits what is added on the way.
  for (const name of files) {
    const { imports = [], dynamicImports = [], viteMetadata } = chunkNamed(name) ?? {};
    const styles = viteMetadata?.importedCss ?? [];
    for (const file of [...imports, ...dynamicImports.filter(isOffline), ...styles])
      files.add(file);
  }
  return files;
}

/** It has a fixed name beside the page, as a service worker must. */
const waitingWorker: Plugin = {
  name: 'waiting-worker',
  apply: 'build',
  buildStart() {
    this.emitFile({ type: 'chunk', id: 'src/offline/waiting-sw.ts', fileName: 'waiting-sw.js' });
  },
};

/** Builds the app manifest and both service workers, solo's with its list of files to store. */
export function offlineApp(): Plugin[] {
  let needed = new Set<string>();
  const pwa = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/solo/offline',
    filename: 'sw.ts',
    // Only the solo page registers this worker, so a room's page never pays for it.
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['index.html', 'icon.svg', 'assets/*.{js,css}', 'assets/*-latin-*.woff2'],
      manifestTransforms: [
        (entries) => ({
          manifest: entries
            .filter(({ url }) => needed.has(url) || !/\.(js|css)$/.test(url))
            // The page is stored as the server sends it, with its base path and headers.
            .map((entry) => (entry.url === 'index.html' ? { ...entry, url: 'solo' } : entry)),
        }),
      ],
    },
    manifest: {
      name: 'Forca',
      short_name: 'Forca',
      description: 'O jogo da forca, com a turma ou sem internet.',
      lang: 'pt-BR',
      scope: './',
      start_url: 'solo',
      display: 'standalone',
      background_color: PAPER,
      theme_color: PAPER,
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });
  const survey: Plugin = {
    name: 'offline-files',
    writeBundle(_, bundle) {
      needed = offlineFiles(bundle);
    },
  };
  return [survey, waitingWorker, ...pwa];
}
