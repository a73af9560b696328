// The terms of the game on this page, which every part of a board is written and drawn by.
import { alphabetOf, livesOf, lowerCase, upperCase } from '@forca/engine';
import type { Alphabet, Language, Settings } from '@forca/engine';
import { onDestroy } from 'svelte';

type Source = () =>
  | (Pick<Settings, 'language'> & Partial<Pick<Settings, 'accents' | 'lives' | 'lowerCase'>>)
  | undefined;

let source: Source | undefined;

/** For a page, as it is created: its boards follow these settings until it is destroyed. */
export function followTerms(settings: Source): void {
  source = settings;
  onDestroy(() => {
    if (source === settings) source = undefined;
  });
}

export const terms = {
  get language(): Language {
    return source?.()?.language ?? 'en';
  },

  get alphabet(): Alphabet {
    return alphabetOf(this.language, source?.()?.accents);
  },

  get lives(): number {
    return livesOf(source?.() ?? {});
  },

  get lowerCase(): boolean {
    return source?.()?.lowerCase ?? false;
  },

  /**
   * The `text-transform` for a whole word. CSS capitals turn ß into SS, and drop Greek accents, so
   * a word of unknown language stays as it was typed.
   */
  get casing(): 'none' | 'uppercase' {
    return !source || this.lowerCase || /de|el/.test(this.language) ? 'none' : 'uppercase';
  },

  /** A letter or a word in the case of the board. */
  write(text: string): string {
    return (this.lowerCase ? lowerCase : upperCase)(text, this.language);
  },
};
