import { alphabetOf, fold, isMark, type Language } from './alphabet.ts';
import { LIMITS } from './limits.ts';
import { accept, refuse, type Result } from './refusal.ts';
import { lengthOf, normalise } from './text.ts';

/** A word to play, with what may be said about it. */
export interface Entry {
  word: string;
  hint?: string;
  category?: string;
}

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export type SecretCode = 'bad-character' | 'secret-too-short' | 'secret-too-long';
export type EntryCode = SecretCode | 'hint-too-long' | 'category-too-long';

/** Normalises a secret, and accepts it only if the language's keyboard can win it. */
export function parseSecret(text: string, language: Language): Result<string, SecretCode> {
  const secret = normalise(text);
  if (lengthOf(secret) > LIMITS.secretLength) return refuse('secret-too-long');
  const alphabet = alphabetOf(language);
  for (const character of secret) {
    if (!alphabet.keyOf(character) && !isMark(character)) return refuse('bad-character', character);
  }
  if (fold(secret, alphabet).length < LIMITS.secretLetters) return refuse('secret-too-short');
  return accept(secret);
}

/** Checks a whole entry. A blank hint or category is left out. */
export function parseEntry(input: Entry, language: Language): Result<Entry, EntryCode> {
  const word = parseSecret(input.word, language);
  if (!word.ok) return word;
  const hint = normalise(input.hint ?? '');
  if (lengthOf(hint) > LIMITS.hintLength) return refuse('hint-too-long');
  const category = normalise(input.category ?? '');
  if (lengthOf(category) > LIMITS.categoryLength) return refuse('category-too-long');
  return accept({ word: word.value, ...(hint && { hint }), ...(category && { category }) });
}
