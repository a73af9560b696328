/// <reference lib="webworker" />
import { getCacheKeyForURL, matchPrecache, precache } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

/** Static routing, where the browser has it, answers without waking the worker. */
interface InstallEvent extends ExtendableEvent {
  addRoutes?(rule: { condition: { urlPattern: string }; source: 'network' }): Promise<void>;
}

/** How long a poor connection may hold the page up before the stored one is shown. */
const NETWORK_TIMEOUT_MS = 3000;

const base = new URL(self.registration.scope).pathname;
const OFFLINE_PAGES = ['', 'index.html', 'solo', 'solo/'].map((path) => base + path);

precache(self.__WB_MANIFEST);

// The network comes first, so that whoever is online gets the latest release.
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && OFFLINE_PAGES.includes(url.pathname),
  async ({ request }) => {
    const stored = await matchPrecache('solo');
    if (!stored) return fetch(request);
    const fresh = fetch(request).then(
      (response) => (response.status < 500 ? response : stored),
      () => stored,
    );
    const late = new Promise<Response>((resolve) =>
      setTimeout(resolve, NETWORK_TIMEOUT_MS, stored),
    );
    return Promise.race([fresh, late]);
  },
);

registerRoute(
  ({ url }) => getCacheKeyForURL(url.href) !== undefined,
  async ({ request }) => (await matchPrecache(request.url)) ?? fetch(request),
);

self.addEventListener('install', (event: InstallEvent) => {
  const urlPattern = `${base}(r|l|api|socket\\.io)/*`;
  event.addRoutes?.({ condition: { urlPattern }, source: 'network' }).catch(() => undefined);
  // Taking over reloads no page: each picks its own moment.
  void self.skipWaiting();
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
