import { urlOf } from '../../app/address.ts';

/** Stores the game on this device. True once it plays offline, which plain HTTP does not allow. */
export async function keepOffline(): Promise<boolean> {
  if (import.meta.env.DEV) return false;
  try {
    await navigator.serviceWorker.register(urlOf('sw.js'));
    await navigator.serviceWorker.ready;
    return true;
  } catch {
    return false;
  }
}
