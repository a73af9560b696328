import type { Figures, Mistake, WordReport } from '@forca/protocol';

const REPLAYED_WORDS = 5;

export function percentSolved({ solved, played }: Figures): number {
  return played === 0 ? 0 : Math.round((100 * solved) / played);
}

/** The words that someone failed to solve. If all were solved, those that cost an error. */
export function mostMissed(words: readonly WordReport[]): string[] {
  const failed = words.filter(({ solved, played }) => solved < played);
  const hard = failed.length > 0 ? failed : words.filter(({ errors }) => errors > 0);
  return hard.slice(0, REPLAYED_WORDS).map(({ word }) => word);
}

export function listed(mistakes: readonly Mistake[]): string {
  return mistakes.map(({ text, count }) => `${text}\u00a0(${count})`).join(', ');
}
