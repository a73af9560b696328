import { localDay } from '@forca/engine';
import { download } from '../browser/download.ts';

/** Hands the player a file such as `forca-history-2026-03-08.json`. */
export function downloadJson(name: string, json: string): void {
  const file = new Blob([json], { type: 'application/json' });
  download(`forca-${name}-${localDay(new Date())}.json`, file);
}
