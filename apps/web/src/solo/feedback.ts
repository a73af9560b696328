import { MAX_ERRORS, type Judgement } from '@forca/engine';
import { spellOut } from '../board/spell-out.ts';
import { playSound } from '../browser/sound.ts';
import { t } from '../i18n/text.svelte.ts';
import { notices } from '../ui/notices.svelte.ts';
import type { ShownGame } from './shown-game.ts';

export function tellStart(game: ShownGame): void {
  playSound('join');
  const category = game.category ? ` ${t.board.category}: ${game.category}.` : '';
  notices.announce(t.solo.started(game.cells.filter((cell) => cell === null).length) + category);
}

/** Sounds a counted guess, and says for a screen reader what it did to the board. */
export function tellGuess({ text, verdict }: Judgement, game: ShownGame): void {
  const guess = text.toUpperCase();
  if (game.status !== 'playing') {
    playSound(game.status);
    notices.announce(`${t.solo[game.status]} ${t.board.wordWas(game.word)}.`);
  } else if (verdict === 'almost') {
    notices.show(t.board.almost);
  } else if (verdict === 'hit') {
    playSound('hit');
    notices.announce(`${t.board.keyHit(guess)}: ${spellOut(game.cells)}`);
  } else {
    playSound('miss');
    notices.announce(`${t.solo.missed(guess)} ${t.board.errorsLeft(MAX_ERRORS - game.errors)}.`);
  }
}
