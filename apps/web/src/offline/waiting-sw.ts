/// <reference lib="webworker" />
// The service worker of rooms and lessons. It stores nothing, and only stands in for an error page.
import waitingPage from './waiting.html?raw';

declare const self: ServiceWorkerGlobalScope;

/** Static routing, where the browser has it, answers without waking the worker. */
interface InstallEvent extends ExtendableEvent {
  addRoutes?(rule: { condition: object; source: 'network' }): Promise<void>;
}

async function pageFor({ preloadResponse, request }: FetchEvent): Promise<Response> {
  try {
    const response: Response = (await preloadResponse) ?? (await fetch(request));
    // Firefox gives a failed preload as a response of this type, where others reject.
    if (response.type !== 'error' && response.status < 500) return response;
  } catch {
    // An unreachable server gets the same page as one that a proxy reports as down.
  }
  return new Response(waitingPage, { status: 503, headers: { 'content-type': 'text/html' } });
}

self.addEventListener('install', (event: InstallEvent) => {
  const condition = { not: { requestMode: 'navigate' } };
  event.addRoutes?.({ condition, source: 'network' }).catch(() => undefined);
  void self.skipWaiting();
});

// The page is then asked for while the worker starts.
self.addEventListener('activate', (event) =>
  event.waitUntil(self.registration.navigationPreload.enable()),
);

self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate') event.respondWith(pageFor(event));
});
