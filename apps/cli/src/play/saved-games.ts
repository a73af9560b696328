import { GameController, parseSave } from '@forca/engine';
import type { GameOptions, SoloSave } from '@forca/engine';
import { SharedFile, type SaveProblem } from '../terminal/shared-file.ts';

/** A game controller and its file. Storing merges, so terminals never erase each other's games. */
export class SavedGames {
  readonly controller: GameController;
  readonly #file: SharedFile<SoloSave>;

  constructor(dataFolder: string, options: GameOptions) {
    this.#file = new SharedFile(dataFolder, 'solo.json', parseSave);
    this.controller = new GameController({ ...options, save: this.#file.read() });
  }

  store(): Promise<SaveProblem | undefined> {
    return this.#file.update((stored) => {
      if (stored) this.controller.merge(stored);
      return this.controller.save();
    });
  }
}
