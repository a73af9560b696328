import type { Judgement } from '@forca/engine';
import { playSound } from '../browser/sound.ts';
import { t } from '../i18n/text.svelte.ts';
import { notices } from '../ui/notices.svelte.ts';
import type { ShownGame } from './shown-game.ts';
import { tellGuess } from './tell-guess.ts';

export function tellStart(game: ShownGame): void {
  playSound('join');
  const category = game.category ? ` ${t.board.category}: ${game.category}.` : '';
  notices.announce(t.solo.started(game.cells.filter((cell) => cell === null).length) + category);
}

/** Tells of a counted guess, or of the ending that it brought. */
export function tellMove(guess: Judgement, game: ShownGame): void {
  if (game.status === 'playing') return tellGuess(guess, game);
  playSound(game.status);
  notices.announce(`${t.solo[game.status]} ${t.board.wordWas(game.word)}.`);
}
