import type { RoundView } from '@forca/engine';
import { playSound } from '../../browser/sound.ts';
import { t } from '../../i18n/text.svelte.ts';
import { tellGuess } from '../../solo/tell-guess.ts';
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
    tellGuess(move, { cells: board, errors });
  }
}
