import type { AccentMode, Cell, Language } from '@forca/engine';

/** All that a guesser sees of a round, and so all that the solver is told. */
export interface Question {
  cells: readonly Cell[];
  /** Keys played. */
  tried: readonly string[];
  /** Wrong whole words, as typed or folded. */
  triedWords: readonly string[];
  language: Language;
  accents: AccentMode;
  /** For where a whole word is no move, such as a ballot. */
  lettersOnly?: boolean;
}
