import { alphabetOf, LIMITS, type Language } from '@forca/engine';
import type { Spell } from './phrase.ts';

const bare = (letter: string): string => letter.normalize('NFD').charAt(0);

/** Every spelling of a word that differs from it by the accents of exactly `changes` letters. */
function* variants(word: string, keys: readonly string[], changes: number): Iterable<string> {
  if (changes === 0) return yield* [word];
  for (const [index, letter] of [...word].entries()) {
    for (const key of keys) {
      if (key === letter || bare(key) !== bare(letter)) continue;
      for (const rest of variants(word.slice(index + 1), keys, changes - 1)) {
        yield word.slice(0, index) + key + rest;
      }
    }
  }
}

/**
 * The known words that a lower-case word becomes with other accents. That is the commonest
 * mistake, and trying it directly is quicker than Hunspell's search and ranks it first.
 */
export function repairAccents(word: string, language: Language, spell: Spell): string[] {
  if (word.length > LIMITS.spellingAccentLetters) return [];
  const { keys } = alphabetOf(language, 'strict');
  for (let changes = 1; changes <= LIMITS.spellingAccentChanges; changes++) {
    const found = [...variants(word, keys, changes)].flatMap((variant) => {
      const name = variant.charAt(0).toUpperCase() + variant.slice(1);
      return [variant, name].find((form) => spell(form)) ?? [];
    });
    if (found.length > 0) return found;
  }
  return [];
}
