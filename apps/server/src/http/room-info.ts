import type { IncomingMessage } from 'node:http';
import { accept, awaitedOf, claimableSeats, modeOf, refuse, sharedView } from '@forca/engine';
import type { Room } from '@forca/engine';
import { parseRoomCode, type RoomInfo } from '@forca/protocol';
import type { AddressLimits } from '../rate-limits.ts';
import type { RoomDocuments } from '../rooms/documents.ts';
import type { Reply } from './replies.ts';

export interface RoomLookup {
  documents: RoomDocuments;
  addressLimits: AddressLimits;
}

/** A miss counts against the address that asks. */
export function findRoom(
  { documents, addressLimits }: RoomLookup,
  request: IncomingMessage,
  typedCode: string,
): Reply<{ code: string; room: Room }> {
  return addressLimits.lookUp(request, parseRoomCode(typedCode), async (code) => {
    const stored = await documents.rooms.read(code);
    return stored ? accept({ code, room: stored.value }) : refuse('room-not-found');
  });
}

/** What anyone who has the code may know. */
export function infoOf(room: Room): Omit<RoomInfo, 'code'> {
  const view = sharedView(room);
  const { round, players, settings } = view;
  const mode = round ? modeOf(round) : settings.mode;
  const racers = Object.values(round?.race?.racers ?? {});
  const finished = racers.filter(({ status }) => status !== 'playing').length;
  return {
    phase: room.phase,
    mode: mode === 'challenge' ? settings.mode : mode,
    language: room.settings.language,
    hostName: players[view.host]?.name ?? null,
    players: room.seats.length,
    people: Object.values(players).filter(({ bot, team }) => !bot && !team).length,
    full: room.seats.length >= settings.maxPlayers,
    locked: room.locked,
    classroom: room.settings.classroom,
    ...(room.lesson !== null && { lesson: true }),
    drawing: room.settings.drawing,
    awaited: awaitedOf(view).map((seat) => ({ seat, name: players[seat]?.name ?? '' })),
    ...(round?.variant === 'challenge' && { challenge: { letters: round.race.cells, finished } }),
    claimable: claimableSeats(room).map(({ id, name }) => ({ seat: id, name })),
  };
}
