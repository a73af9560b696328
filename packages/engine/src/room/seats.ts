// Questions about who sits where. Nothing here changes a room.
import type { Room, Seat } from './state.ts';
import type { SeatId } from './view-types.ts';

export function seatById(room: Room, id: SeatId | null): Seat | undefined {
  return room.seats.find((seat) => seat.id === id);
}

export function seatByKey(room: Room, keyHash: string): Seat | undefined {
  return room.seats.find((seat) => seat.keyHash === keyHash);
}

export function isOnline(seat: Seat): boolean {
  return seat.servers.length > 0;
}

/** Offline for so long that others may act in their place. */
export function isAbsent(seat: Seat): boolean {
  return !isOnline(seat) && seat.absentAt === null;
}

export function isPresent(seat: Seat): boolean {
  return isOnline(seat) && !seat.away;
}

/** The owner, or while the owner is absent the longest-seated player online. */
export function hostOf(room: Room): SeatId {
  const owner = seatById(room, room.owner);
  if (!owner || !isAbsent(owner)) return room.owner;
  return room.seats.find(isOnline)?.id ?? room.owner;
}

export function seatNumber(id: SeatId): number {
  return Number(id.slice(1));
}

/** The seats in playing order, starting after `id`, which may have left. */
export function inOrderAfter(seats: readonly Seat[], id: SeatId | null): Seat[] {
  const number = id === null ? 0 : seatNumber(id);
  const first = Math.max(
    0,
    seats.findIndex((seat) => seatNumber(seat.id) > number),
  );
  return [...seats.slice(first), ...seats.slice(0, first)];
}
