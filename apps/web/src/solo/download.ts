import { localDay } from '@forca/engine';

const KEEP_URL_MS = 60_000;

/** Hands the player a file such as `forca-history-2026-03-08.json`. */
export function downloadJson(name: string, json: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.download = `forca-${name}-${localDay(new Date())}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}
