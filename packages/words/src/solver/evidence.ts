import { alphabetOf } from '@forca/engine';
import type { Question } from './question.ts';
import type { Symbols } from './symbols.ts';

/** People leave accents out, so a wrong one makes a word unlikely rather than impossible. */
const OTHER_ACCENT = 0.02;

/** What one cell says of the secret. */
export interface Clue {
  hidden: boolean;
  /** By symbol, from 0 (ruled out) to 1. */
  fit: Float64Array;
}

export interface Evidence {
  clues: Clue[];
  keyCount: number;
  /** By symbol, the place of its key on the keyboard. */
  keyOfSymbol: number[];
}

export function readEvidence(question: Question, symbols: Symbols): Evidence {
  const { keys, keyOf } = alphabetOf(question.language, question.accents);
  const lenient = alphabetOf(question.language);
  const fitOf = (rate: (letter: string) => number): Float64Array =>
    new Float64Array(symbols.letters.map(rate));

  // A hidden cell holds a letter, and not one whose key would have revealed it.
  const untried = fitOf((letter) => {
    const key = keyOf(letter);
    return key && !question.tried.includes(key) ? 1 : 0;
  });
  const clues = question.cells.map((cell) => {
    if (cell === null) return { hidden: true, fit: untried };
    const shown = symbols.letters[symbols.at(cell, 0)];
    const fit = fitOf((letter) => {
      if (letter === shown) return 1;
      return lenient.keyOf(letter) === lenient.keyOf(cell) ? OTHER_ACCENT : 0;
    });
    return { hidden: false, fit };
  });
  const keyOfSymbol = symbols.letters.map((letter) => keys.indexOf(keyOf(letter) ?? ''));
  return { clues, keyCount: keys.length, keyOfSymbol };
}
