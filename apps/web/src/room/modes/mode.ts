import { MODE_TRAITS, modeOf } from '@forca/engine';
import type { BoardStatus, GuessItem, RoundView, SeatId, View } from '@forca/engine';
import type { Component, Snippet } from 'svelte';
import { playSound } from '../../app/sound.ts';
import { terms } from '../../board/terms.ts';
import { t } from '../../i18n/text.svelte.ts';
import { notices } from '../../ui/notices.svelte.ts';
import { skipping, type Action } from '../menu/actions.ts';
import { hasSolved, wasOutguessed } from '../play/own-part.ts';
import type { RoomSession } from '../session.svelte.ts';

/** The one thing to know about a round right now: the banner, the tab's title, the live region. */
export interface Headline {
  title: string;
  /** `mine` means that the game waits for this viewer. */
  tone: 'mine' | 'waiting' | 'paused' | 'won' | 'lost' | 'void';
  /** Whose face goes with it. */
  seat?: SeatId | null;
  note?: string;
  button?: Action;
  /** The game waits for people who are not here: these, or anyone at all if there are none. */
  absent?: SeatId[];
}

export type RoundProps = { session: RoomSession; round: RoundView };

/** `children` is the shared word, for the scene to place. */
export type SceneProps = RoundProps & { children: Snippet };

/** A round on the big screen. */
export interface ScreenLayout {
  /** A player's page never fetches it. Where everyone sets, it also shows the choosing and the words. */
  loadScene(): Promise<{ default: Component<SceneProps> }>;
  Side?: Component<RoundProps>;
  /** How many rows of the scoreboard fit with `Side`. */
  leaders: number;
  /** Until the reveal the scores do not change, so the scene takes their space. */
  wide?: true;
}

/** All that a player's page and the big screen know of one mode. */
export interface ModePage {
  /** The play area, from the first guess to the reveal. Where everyone sets, the choosing too. */
  Area: Component<RoundProps>;
  /** Goes with the scoreboard, and shows what the others are doing. */
  Side?: Component<RoundProps>;
  screen: ScreenLayout;
  /** Where everyone sets. */
  choosing?(session: RoomSession, round: RoundView): Headline;
  guessing(session: RoomSession, round: RoundView): Headline;
  /** For a round that was won or lost. */
  revealed(session: RoomSession, round: RoundView): Headline;
  /** Sounds and announces what has changed within one round. */
  cue?(session: RoomSession, round: RoundView, before: View): void;
}

/** The banner's button to skip an offline player whom the game waits for. */
export function skipOffline(
  { view }: RoomSession,
  seat: SeatId | null | undefined,
): Headline['button'] {
  if (!view.you.maySkip || view.players[seat ?? '']?.online) return undefined;
  return { ...skipping(view), label: t.room.skip };
}

/** The guess on this seat's own that was judged between two views. No text counts twice. */
export function newPrivateGuess({ you }: View, before: View): GuessItem | undefined {
  return you.lastGuess?.text === before.you.lastGuess?.text ? undefined : you.lastGuess;
}

/** Sounds and announces a guess on the viewer's own board. `headline` is the one that follows it. */
export function cueOwnBoard(session: RoomSession, before: View, { title, tone }: Headline): void {
  const { round } = session.view;
  const guess = newPrivateGuess(session.view, before);
  if (!guess || !round || round.outcome) return;
  if (tone === 'won' || tone === 'lost') {
    playSound(tone);
    notices.announce(title);
  } else if (guess.verdict === 'almost') {
    notices.show(t.board.almost);
  } else {
    const verdict = guess.verdict === 'hit' ? 'hit' : 'miss';
    playSound(verdict);
    notices.announce(t.race[verdict](terms.write(session.mask(guess.text))));
    notices.announce(t.board.errorsLeft(terms.lives - round.errors));
  }
}

/** Sounds and announces the start of a last call. `headline` is the one that follows it. */
export function cueLastCall({ view }: RoomSession, before: View, { tone }: Headline): void {
  if (!view.round?.race?.closing || before.round?.race?.closing) return;
  if (tone === 'mine') playSound('turn');
  notices.announce(tone === 'mine' ? t.race.lastCall : t.race.closing);
}

/** Whether the round has a word from each player, rather than one for all. */
export function everyoneSets(round: RoundView): boolean {
  return MODE_TRAITS[modeOf(round)].everyoneSets ?? false;
}

/** How the shared board is drawn for this viewer. A voided round is neither won nor lost. */
export function boardStatus(view: View, { outcome, errors }: RoundView): BoardStatus {
  if (outcome === 'void') return 'playing';
  if (hasSolved(view)) return 'won';
  if (wasOutguessed(view)) return errors < terms.lives ? 'playing' : 'lost';
  return outcome ?? 'playing';
}
