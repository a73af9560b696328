import { accept, alphabetOf, fold, parseSecret, refuse, type Language } from '@forca/engine';
import { loadWordFilter } from '../offensive/index.ts';
import type { SpellChecker } from '../spelling/index.ts';
import type { Outcome } from './failure.ts';

export type SpellingCheck = Pick<SpellChecker, 'warm' | 'knows'>;

/** Wiktionary also has pages for affixes (-berry), abbreviations (U.S., USA) and numbers. */
const WORDS = /^(?!\p{Lu}+$)\p{L}+(?:[ '-]\p{L}+)*$/u;

/** The titles that are fit to be secrets, without two that would be played alike. */
export async function keepPlayable(
  titles: readonly string[],
  language: Language,
  spelling: SpellingCheck,
  signal: AbortSignal,
): Promise<Outcome<string[]>> {
  const { isOffensive } = await loadWordFilter([language]);
  const alphabet = alphabetOf(language);
  const words = new Map<string, string>();
  for (const title of titles) {
    if (signal.aborted) return refuse('timeout');
    const secret = parseSecret(title, language);
    if (!secret.ok || !WORDS.test(secret.value) || isOffensive(secret.value)) continue;
    const keys = fold(secret.value, alphabet);
    // One at a time, so that a setter's own check never waits behind a whole category.
    if (!words.has(keys) && (await spelling.knows(secret.value, language))) {
      words.set(keys, secret.value);
    }
  }
  return words.size > 0 ? accept([...words.values()]) : refuse('no-words');
}
