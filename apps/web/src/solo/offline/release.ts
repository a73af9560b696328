import { urlOf } from '../../app/address.ts';

/** Stores the game on this device. True once it plays offline, which plain HTTP does not allow. */
export async function keepOffline(): Promise<boolean> {
  if (import.meta.env.DEV) return false;
  try {
    const registration = await navigator.serviceWorker.register(urlOf('sw.js'));
    // Not `serviceWorker.ready`: in a tab that began at a room, that is the rooms' worker.
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (worker && worker.state !== 'activated' && worker.state !== 'redundant')
      await new Promise((changed) =>
        worker.addEventListener('statechange', changed, { once: true }),
      );
    return registration.active !== null;
  } catch {
    return false;
  }
}

const HASHED_FILES = 'script[src], link[rel=stylesheet]';

function filesOf(page: Document): (string | null)[] {
  const elements = [...page.querySelectorAll(HASHED_FILES)];
  return elements.map((element) => element.getAttribute('src') ?? element.getAttribute('href'));
}

/**
 * Whether a reload would bring another release: one whose page names a file that this page lacks.
 * It asks for the page itself, because plain HTTP has no service worker to tell of an update.
 */
export async function isOutdated(): Promise<boolean> {
  try {
    const response = await fetch(urlOf('solo'), {
      cache: 'no-cache',
      redirect: 'error',
      headers: { accept: 'text/html' },
    });
    if (!response.ok) return false;
    const latest = new DOMParser().parseFromString(await response.text(), 'text/html');
    const loaded = filesOf(document);
    return filesOf(latest).some((file) => file?.includes('assets/') && !loaded.includes(file));
  } catch {
    return false;
  }
}
