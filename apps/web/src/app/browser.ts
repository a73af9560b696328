import { MediaQuery } from 'svelte/reactivity';
import { Preference } from './storage.svelte.ts';

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

export const theme = new Preference<'light' | 'dark'>('theme', ['light', 'dark'], () =>
  systemIsDark.current ? 'dark' : 'light',
);

/** Safari grants sound and the first wake lock only at these, and sends no click from plain text. */
export const TAPS = ['touchend', 'click', 'keydown'];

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
  const chances = [...TAPS, 'visibilitychange'];
  for (const type of chances) addEventListener(type, request);
  return () => {
    for (const type of chances) removeEventListener(type, request);
    void lock?.then((held) => held?.release());
  };
}
