import { LIMITS, parseSecret, type Language } from '@forca/engine';
import { repairAccents } from './accents.ts';
import { findMistakes, type Mistake } from './phrase.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface Job {
  /** A verdict, the mistakes of a text, is quick. Suggesting replacements for a word is slow. */
  kind: 'verdict' | 'suggest';
  language: Language;
  text: string;
}

export function answer(job: Job, { spell, suggest }: Vocabulary): Mistake[] | string[] {
  const { kind, language, text } = job;
  if (kind === 'verdict') return findMistakes(text, spell);
  const word = text.toLowerCase();
  const repaired = repairAccents(word, language, spell);
  if (repaired.length > 0) return repaired;
  // The search cannot be interrupted, and on a long word it would make other verdicts late.
  if (word.length > LIMITS.spellingSuggestLetters) return [];
  return suggest(word).filter((other) => parseSecret(other, language).ok);
}
