/**
 * One language's words, in lower case and separated by white space. The lists are model-curated
 * and short on purpose: a word with an everyday meaning (pinto, concha, cock) stays out.
 */
export interface WordList {
  /** Matched whatever their case and accents. */
  offensive: string;
  /** Harmless words that differ from an offensive one by accents alone. */
  innocent: string;
}
