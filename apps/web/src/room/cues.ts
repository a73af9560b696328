// What a change in the room sounds and feels like, and what a screen reader is told of it.
import { modeOf, type View } from '@forca/engine';
import { playSound } from '../app/sound.ts';
import { terms } from '../board/terms.ts';
import { t } from '../i18n/text.svelte.ts';
import { notices } from '../ui/notices.svelte.ts';
import { modePages } from './modes/registry.svelte.ts';
import { feedLine } from './play/Feed.svelte';
import { headlineOf } from './play/headline.ts';
import { hasSolved } from './play/own-part.ts';
import type { RoomSession } from './session.svelte.ts';

const BUZZ_MS = 80;

export function playCues(session: RoomSession, before: View): void {
  if (namesHaveGone(session.view, before)) notices.forgetSpoken();
  cueArrivals(session, before);
  cueFeed(session, before);
  if ((session.view.rematch?.length ?? 0) > (before.rematch?.length ?? 0)) playSound('join');
  const { round } = session.view;
  if (round && round.id === before.round?.id) {
    modePages[modeOf(round)]?.cue?.(session, round, before);
  }
  cueMoment(session, before);
}

/** What was said earlier may then quote someone whom the host has removed or renamed. */
function namesHaveGone({ players }: View, before: View): boolean {
  return before.order.some((seat) => players[seat]?.name !== before.players[seat]?.name);
}

function cueArrivals(session: RoomSession, before: View): void {
  const arrived = session.view.order.filter((seat) => !before.players[seat]);
  if (arrived.length === 0) return;
  playSound('join');
  notices.announce(t.room.joined(arrived.map((seat) => session.nameOf(seat)).join(', ')));
}

function cueFeed(session: RoomSession, before: View): void {
  const { round } = session.view;
  if (!round || round.id !== before.round?.id) return;
  const items = round.feed.slice(before.round.feed.length);
  for (const item of items) notices.announce(feedLine(session, item));
  const last = items.at(-1);
  if (!last || !('verdict' in last) || round.outcome) return;
  // A private find draws nothing, and its finder has the banner's sound.
  if (last.text === '') return session.isMe(last.seat) ? undefined : playSound('join');
  if (last.verdict !== 'almost') playSound(last.verdict === 'hit' ? 'hit' : 'miss');
  notices.announce(t.board.errorsLeft(terms.lives - round.errors));
}

/** For someone who has the word, the turns of others are all one moment. */
function momentOf(view: View): string {
  const { phase, paused, round } = view;
  const holder = round?.turn?.seat;
  return [
    phase,
    // Whoever is choosing goes on doing so while the guessers come and go.
    phase === 'choosing' && paused === 'no-guessers' ? null : paused,
    round?.id,
    holder && hasSolved(view) ? 'solved' : holder,
    round?.outcome,
  ].join();
}

/** Whether the game ended with the viewer on the podium, behind someone else. */
function wasBeaten({ podium, settings, you }: View): boolean {
  return (
    settings.ranking && Boolean(podium?.some(({ seat, place }) => seat === you.seat && place > 1))
  );
}

function cueMoment(session: RoomSession, before: View): void {
  const { view } = session;
  if (momentOf(view) === momentOf(before)) return;
  if (view.phase === 'finished') {
    playSound(wasBeaten(view) ? 'join' : 'won');
    notices.announce(t.room.gameOver);
  }
  if (!view.round) return;

  const { title, tone } = headlineOf(session, view.round);
  const word = view.round.outcome && session.mask(view.round.word);
  notices.announce(word ? `${title} ${t.board.wordWas(word)}` : title);
  if (tone === 'won' || tone === 'lost') playSound(tone);
  if (tone !== 'mine') return;
  playSound('turn');
  // Chromium logs an error for a vibration before the first tap.
  // eslint-disable-next-line no-restricted-properties -- Each is used only where it exists.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}
