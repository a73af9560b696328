import { apply, seatById, type Result, type Room, type RoundRecord } from '@forca/engine';

/** A step that the server takes in the name of a room's host. It is never mistaken for a resend. */
export function asHost(room: Room, type: 'start' | 'endGame', now: number): Result<Room> {
  const seats = room.seats.map((seat) => ({ ...seat, commandIds: '' }));
  const keyHash = seatById(room, room.owner)?.keyHash ?? '';
  return apply({ ...room, seats }, { type: 'command', keyHash, command: { type, id: '' } }, now);
}

/** A room's records, with that of a round whose reveal is still showing. Nothing is stored. */
export function finishedRounds(room: Room): readonly RoundRecord[] {
  const ended = room.phase === 'reveal' ? asHost(room, 'endGame', 0) : undefined;
  return (ended?.ok ? ended.value : room).records;
}
