import { LANGUAGES, lengthOf, normalise, type Language } from '@forca/engine';
import type { WordList } from './word-list.ts';

export interface WordFilter {
  /** Whether a whole word of the text is offensive. A part of a word never counts. */
  isOffensive: (text: string) => boolean;
  /** The text with an asterisk for each letter of an offensive word, and nothing else changed. */
  mask: (text: string) => string;
}

const LISTS: Record<Language, () => Promise<{ words: WordList }>> = {
  pt: () => import('./pt.ts'),
  en: () => import('./en.ts'),
  es: () => import('./es.ts'),
};

/** Invisible characters stay inside a word, so that they neither hide one nor split one off. */
const WORD = /\p{L}[\p{L}\p{M}\p{Cf}]*/gu;

const spelled = (word: string): string => normalise(word).normalize('NFKC').toLowerCase();
const bare = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '');

/** Loads only the given languages, since a swear word in one can be harmless in another. */
export async function loadWordFilter(
  languages: readonly Language[] = LANGUAGES,
): Promise<WordFilter> {
  const lists = await Promise.all(languages.map((language) => LISTS[language]()));
  const all = (kind: keyof WordList): string[] =>
    lists.flatMap(({ words }) => words[kind].match(WORD) ?? []);
  const offensive = new Set(all('offensive').map(bare));
  const innocent = new Set(all('innocent'));

  const isGuilty = (typed: string): boolean => {
    const word = spelled(typed);
    return !innocent.has(word) && offensive.has(bare(word));
  };
  return {
    isOffensive: (text) => (text.match(WORD) ?? []).some(isGuilty),
    mask: (text) =>
      text.replace(WORD, (word) => (isGuilty(word) ? '*'.repeat(lengthOf(spelled(word))) : word)),
  };
}
