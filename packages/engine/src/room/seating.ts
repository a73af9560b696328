import { LIMITS } from '../limits.ts';
import { distinctName, parseName } from '../names.ts';
import { accept, refuse, type Result } from '../refusal.ts';
import { ABSENT_MS } from './clock.ts';
import { isOnline, seatById } from './seats.ts';
import type { Room, Seat } from './state.ts';

/** Seats someone at the end of the order, offline until they connect. */
export function addSeat(room: Room, keyHash: string, typedName: string, now: number): Result<Seat> {
  const name = parseName(typedName);
  if (!name.ok) return name;
  if (room.seats.length >= LIMITS.players) return refuse('room-full');
  const taken = room.seats.map((seat) => seat.name);
  const seat: Seat = {
    id: `s${++room.counts.seats}`,
    keyHash,
    name: distinctName(name.value, taken),
    score: 0,
    servers: [],
    absentAt: now + ABSENT_MS,
    away: false,
    timeouts: 0,
    setterGoes: 0,
    prepared: null,
    commandIds: [],
  };
  room.seats.push(seat);
  keepAnOwner(room);
  return accept(seat);
}

export function removeSeat(room: Room, seat: Seat): void {
  room.seats = room.seats.filter((other) => other !== seat);
  keepAnOwner(room);
}

function keepAnOwner(room: Room): void {
  if (seatById(room, room.owner)) return;
  room.owner = (room.seats.find(isOnline) ?? room.seats[0])?.id ?? room.owner;
}
