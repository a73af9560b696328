import type { Language } from '@forca/engine';
import { loadBank } from '../bank/node/index.ts';
import { loadDictionary } from './dictionary.ts';
import type { Spell } from './phrase.ts';

export interface Vocabulary {
  spell: Spell;
  suggest: (word: string) => string[];
}

/** Hunspell's words and the bank's, since the dictionaries miss everyday ones such as `tamal`. */
export async function loadVocabulary(language: Language): Promise<Vocabulary> {
  const [dictionary, bank] = await Promise.all([loadDictionary(language), loadBank(language)]);
  const words = bank.entries.flatMap(({ word }) => word.split(' '));
  // As in Hunspell, any word is also right in capitals.
  const extra = new Set(words.flatMap((word) => [word, word.toUpperCase()]));
  return {
    spell: (word) => extra.has(word) || dictionary.spell(word),
    suggest: (word) => dictionary.suggest(word),
  };
}
