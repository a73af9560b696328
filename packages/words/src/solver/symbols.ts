import { alphabetOf, type Language } from '@forca/engine';

/** The symbol of every mark, and of a word's two ends. */
export const GAP = 0;

/** A language's letters as small numbers. Accents stay apart: a revealed `ç` says a lot. */
export class Symbols {
  /** The letter of each symbol. */
  readonly letters: readonly string[];
  readonly #byCharCode = new Uint8Array(0x200);

  constructor(language: Language) {
    const { keys, keyOf } = alphabetOf(language, 'strict');
    this.letters = [' ', ...keys];
    for (let code = 0; code < this.#byCharCode.length; code++) {
      this.#byCharCode[code] = this.letters.indexOf(keyOf(String.fromCharCode(code)) ?? ' ');
    }
  }

  at(text: string, index: number): number {
    return this.#byCharCode[text.charCodeAt(index)] ?? GAP;
  }
}
