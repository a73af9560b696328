// The bookkeeping of a round in play, which every mode shares.
import { setClock } from './clock.ts';
import type { Play, Room } from './state.ts';
import type { FeedItem, SeatId } from './view-types.ts';

/** Guesses alone never fill the feed this far; only a long run of timeouts does. */
const FEED_LENGTH = 80;

export function earn(play: Play, seat: SeatId, points: number): void {
  if (points !== 0) play.points[seat] = (play.points[seat] ?? 0) + points;
}

export function tell(play: Play, item: FeedItem): void {
  play.feed.push(item);
  if (play.feed.length > FEED_LENGTH) play.feed = play.feed.slice(-FEED_LENGTH / 4);
}

/** Starts a turn that lasts `length` times the room's turn time. */
export function openTurn(room: Room, play: Play, length = 1): void {
  play.turn = ++room.counts.turns;
  setClock(room, room.settings.turnSeconds * 1000 * length);
}
