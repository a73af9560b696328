import { on } from 'svelte/events';
import { MediaQuery } from 'svelte/reactivity';
import { Preference } from './storage.svelte.ts';

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

export const theme = new Preference<'light' | 'dark'>('theme', ['light', 'dark'], () =>
  systemIsDark.current ? 'dark' : 'light',
);

const KEEP_URL_MS = 60_000;

/** Has the browser save a file. */
export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

/**
 * Calls `listener` at each tap or key press, until the returned function is called. Safari grants
 * sound and the first wake lock only then, and sends no click for a tap on plain text.
 */
export function onTap(listener: () => void): () => void {
  const stops = ['touchend', 'click', 'keydown'].map((type) => on(window, type, listener));
  return () => stops.forEach((stop) => stop());
}

/** Keeps the screen on, where the browser allows, until the returned function is called. */
export function keepAwake(): () => void {
  /** Undefined while no lock is held or asked for. */
  let lock: Promise<WakeLockSentinel | void> | undefined;
  const forget = (): void => (lock = undefined);
  const request = (): void => {
    if (document.hidden) return;
    // eslint-disable-next-line no-restricted-properties -- Called only where it exists.
    lock ??= navigator.wakeLock?.request().then((held) => {
      held.onrelease = forget;
      return held;
    }, forget);
  };
  request();
  // The browser drops the lock whenever the page is hidden.
  const stops = [onTap(request), on(document, 'visibilitychange', request)];
  return () => {
    stops.forEach((stop) => stop());
    void lock?.then((held) => held?.release());
  };
}

/** For the life of the page, has the browser ask before closing or reloading on unsaved work. */
export function warnOnClose(isUnsaved: () => boolean): void {
  addEventListener('beforeunload', (event) => {
    if (isUnsaved()) event.preventDefault();
  });
}
