import { accept, emptySave, localDay, parseSave, refuse } from '@forca/engine';
import type { Result, SoloSave } from '@forca/engine';
import { download } from '../app/keeping-work.ts';

export const SAVE_KEY = 'forca:solo';

/** Why games are not being saved. `blocked` is also a storage that is full. */
export type StorageProblem = 'blocked' | 'damaged' | 'newer';

/** What the browser holds, readable or not. Null is nothing yet, and undefined a blocked storage. */
export function storedText(): string | null | undefined {
  try {
    return localStorage.getItem(SAVE_KEY);
  } catch {
    return undefined;
  }
}

/** The save that all tabs share. Unlike a preference, one that cannot be read must be reported. */
export class SaveSlot {
  /** Spares checking a long history again after each guess. */
  #known: { text: string; save: SoloSave } | undefined;

  read(): Result<SoloSave, StorageProblem> {
    const text = storedText();
    if (text === undefined) return refuse('blocked');
    if (text === null) return accept(emptySave());
    if (text === this.#known?.text) return accept(this.#known.save);
    const parsed = parseSave(text);
    return parsed.ok ? parsed : refuse(parsed.code === 'newer-save' ? 'newer' : 'damaged');
  }

  /** Replaces whatever is stored, so merge with `read` first. */
  write(save: SoloSave): StorageProblem | undefined {
    const text = JSON.stringify(save);
    try {
      localStorage.setItem(SAVE_KEY, text);
    } catch {
      return 'blocked';
    }
    this.#known = { text, save };
    return undefined;
  }
}

/** Saves a file such as `forca-history-2026-03-08.json`. */
export function downloadJson(name: string, json: string): void {
  const file = new Blob([json], { type: 'application/json' });
  download(`forca-${name}-${localDay(new Date())}.json`, file);
}
