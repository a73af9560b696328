// What the home page says about a room in which this browser has a seat.
import type { RoomInfo } from '@forca/protocol';
import type { SavedSeat } from '../app/saved-seats.ts';
import { withoutCode } from '../app/streamer-mode.svelte.ts';
import { listOf, t } from '../i18n/text.svelte.ts';

export interface MyRoom {
  seat: SavedSeat;
  /** Missing when the server cannot be reached. */
  info?: RoomInfo;
}

/** A seat that was saved without its id is known by its name. */
export function isMyTurn({ seat: { id, name }, info }: MyRoom): boolean {
  return info?.awaited.some((each) => (id ? each.seat === id : each.name === name)) ?? false;
}

export function newResultsOf({ seat, info }: MyRoom): number {
  return Math.max(0, (info?.challenge?.finished ?? 0) - (seat.seenResults ?? 0));
}

/** Nobody is kept waiting in such a game. */
function hasOnlyBots({ seat }: MyRoom): boolean {
  return seat.againstBot === true && !seat.others?.length;
}

export function waitsForMe(room: MyRoom): boolean {
  return (isMyTurn(room) && !hasOnlyBots(room)) || newResultsOf(room) > 0;
}

export function titleOf({ seat, info }: MyRoom): string {
  if (!info?.hostName) return t.rooms.unnamed;
  const host = withoutCode(info.hostName, seat.code);
  if (info.challenge)
    return seat.hosts ? t.rooms.sent(info.challenge.letters) : t.rooms.sentBy(host);
  return hasOnlyBots({ seat }) ? t.rooms.againstBot : t.rooms.hostedBy(host);
}

/** Who else is in a game, where that is known. */
export function companyOf({ seat, info }: MyRoom): string | undefined {
  const names = (seat.others ?? []).map((name) => withoutCode(name, seat.code));
  const [first] = names;
  if (!first || !info || info.challenge) return undefined;
  // eslint-disable-next-line no-restricted-properties -- This `with` is a message.
  return info.players > 3 ? t.rooms.withMore(first, info.players - 2) : t.rooms.with(listOf(names));
}
