import { alphabetOf, type Guess, type Language, type Random } from '@forca/engine';
import type { Question } from './question.ts';

/** Roughly from the commonest down. Accented keys, where there are any, come after these. */
const ORDER: Record<Language, string> = {
  pt: 'aeorisntcmdlupvgbfhzqjxkyw',
  en: 'esiarntolcdupgmhbyfvkwzxjq',
  es: 'aeorinsctldmupbgvfhjzqñyxkw',
};

/** The chance of taking a letter rather than going on to the next commonest. */
const EAGERNESS = 0.35;

/** An untried letter, most likely a common one, picked without a look at the board. */
export function commonLetter({ language, accents, tried }: Question, random: Random): Guess {
  const keys = new Set([...ORDER[language], ...alphabetOf(language, accents).keys]);
  const untried = [...keys].filter((key) => !tried.includes(key));
  // A round in play has a hidden letter, whose key is untried.
  return { kind: 'letter', text: untried.find(() => random() < EAGERNESS) ?? untried[0]! };
}
