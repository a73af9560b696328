import { MAX_ERRORS, type RoundView } from '@forca/engine';
import { spellOut } from '../../board/spell-out.ts';
import { playSound } from '../../browser/sound.ts';
import { t } from '../../i18n/text.svelte.ts';
import { notices } from '../../ui/notices.svelte.ts';

/** Sounds the last move of a round, and says for a screen reader what it did. */
export function tellMove({ feed, outcome, word, errors, board, hint }: RoundView): void {
  const move = feed.at(-1);
  if (outcome === 'won' || outcome === 'lost') {
    playSound(outcome);
    notices.announce(`${t.homework[outcome]} ${t.board.wordWas(word ?? '')}.`);
  } else if (move?.kind === 'hint') {
    notices.announce(`${t.board.hint}: ${hint}`);
  } else if (move && 'verdict' in move) {
    const guess = move.text.toUpperCase();
    if (move.verdict === 'almost') return notices.show(t.board.almost);
    playSound(move.verdict === 'hit' ? 'hit' : 'miss');
    notices.announce(
      move.verdict === 'hit'
        ? `${t.board.keyHit(guess)}: ${spellOut(board)}`
        : `${t.board.keyMiss(guess)}. ${t.board.errorsLeft(MAX_ERRORS - errors)}.`,
    );
  }
}
