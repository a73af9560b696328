import { RULE_SETS } from '@forca/engine';
import type { BoardStatus, Cell, Game, GameKind, Puzzle } from '@forca/engine';

/** A game at one moment. A `Match` changes in place, which Svelte would not notice. */
export interface ShownGame extends Puzzle {
  id: string;
  kind: GameKind;
  category?: string;
  cells: Cell[];
  tried: readonly string[];
  triedWords: string[];
  errors: number;
  score: number;
  status: BoardStatus;
  hint?: string;
  /** In points, while the hint is on sale. */
  hintPrice?: number;
}

export function shownGame({ id, kind, match }: Game): ShownGame {
  const { puzzle, category, cells, tried, triedWords, errors, score, status, hint } = match;
  const onSale = status === 'playing' && match.hasHint && !hint;
  const hintPrice = onSale ? -RULE_SETS[puzzle.rules].hint : undefined;
  const progress = { cells, tried, triedWords, errors, score, status, hint, hintPrice };
  return { ...puzzle, id, kind, category, ...progress };
}
