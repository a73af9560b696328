import { MAX_ERRORS, type Cell, type Verdict } from '@forca/engine';
import { spellOut } from '../board/spell-out.ts';
import { playSound } from '../browser/sound.ts';
import { t } from '../i18n/text.svelte.ts';
import { notices } from '../ui/notices.svelte.ts';

/** Sounds a guess on a player's own board, and says for a screen reader what it did. */
export function tellGuess(
  { text, verdict }: { text: string; verdict: Verdict },
  { cells, errors }: { cells: readonly Cell[]; errors: number },
): void {
  const guess = text.toUpperCase();
  if (verdict === 'almost') return notices.show(t.board.almost);
  playSound(verdict === 'hit' ? 'hit' : 'miss');
  notices.announce(
    verdict === 'hit'
      ? `${t.board.keyHit(guess)}: ${spellOut(cells)}`
      : `${t.board.keyMiss(guess)}. ${t.board.errorsLeft(MAX_ERRORS - errors)}.`,
  );
}
