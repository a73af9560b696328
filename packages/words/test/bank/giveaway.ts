import { alphabetOf, fold } from '@forca/engine';

/** Shorter runs of letters meet by chance: the "de" of "pão de queijo", the "rio" in "frio". */
const PIECE_LETTERS = 4;
const STEM_LETTERS = 5;
const JOINING_WORDS = ['the', 'and', 'del', 'los', 'las', 'dos', 'das', 'sem', 'com', 'con'];

function wordsOf(text, language) {
  return (text.match(/\p{L}+/gu) ?? []).map((word) => fold(word, alphabetOf(language)));
}

function isRelated(part, clue) {
  if (clue === part || clue === `${part}s` || clue === `${part}es`) return true;
  if (part.length >= PIECE_LETTERS && clue.includes(part)) return true;
  if (clue.length >= PIECE_LETTERS && (part.startsWith(clue) || part.endsWith(clue))) return true;
  return part.length >= STEM_LETTERS && clue.startsWith(part.slice(0, STEM_LETTERS));
}

/** The word of a hint that is the answer, holds it, is a piece of it or shares its stem. */
export function findGiveaway({ word, hint }, language) {
  const parts = wordsOf(word, language);
  const telling = parts.filter((part) => part.length > 2 && !JOINING_WORDS.includes(part));
  return wordsOf(hint, language).find((clue) =>
    [parts.join(''), ...telling].some((part) => isRelated(part, clue)),
  );
}
