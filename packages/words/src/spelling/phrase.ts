import { LIMITS } from '@forca/engine';

export interface Spelling {
  known: boolean;
  /** The whole text corrected, best first. Empty when it is known, or nothing came in time. */
  suggestions: string[];
}

/** A run of letters that the dictionary does not know, and where it starts in the text. */
export interface Mistake {
  word: string;
  index: number;
}

export interface Correction extends Mistake {
  replacements: string[];
}

export type Spell = (word: string) => boolean;

const COMPOUND = /[\p{L}\d]+(?:['-][\p{L}\d]+)*/gu;
const LETTERS = /\p{L}+/gu;

/** In capitals Hunspell also accepts names and acronyms, however they were typed. */
function inAnyCase(word: string, spell: Spell): boolean {
  return spell(word.toLowerCase()) || spell(word.toUpperCase());
}

/** A compound is tried whole, since some have parts that are no words, and then part by part. */
export function findMistakes(text: string, spell: Spell): Mistake[] {
  return [...text.matchAll(COMPOUND)]
    .filter(([compound]) => !inAnyCase(compound, spell))
    .flatMap((compound) =>
      [...compound[0].matchAll(LETTERS)]
        .filter(([word]) => word.length > 1 && !inAnyCase(word, spell))
        .map((part) => ({ word: part[0], index: compound.index + part.index })),
    );
}

/** Whole texts with every mistake replaced, or none if some mistake has no replacement. */
export function correct(text: string, corrections: readonly Correction[]): string[] {
  if (corrections.some(({ replacements }) => replacements.length === 0)) return [];
  // Capitals throughout say nothing about the word, and would clash with its replacement.
  const base = text === text.toUpperCase() ? text.toLowerCase() : text;
  const texts = Array.from({ length: LIMITS.spellingSuggestions }, (_, rank) =>
    corrections.reduceRight(
      (result, { word, index, replacements }) =>
        result.slice(0, index) +
        (replacements[rank] ?? replacements[0]) +
        result.slice(index + word.length),
      base,
    ),
  );
  return [...new Set(texts)];
}
