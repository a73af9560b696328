import { LIMITS } from '../limits.ts';
import { distinctName, parseName } from '../names.ts';
import { accept, refuse, type Result } from '../refusal.ts';
import { ABSENT_MS } from './clock.ts';
import { isBanned, isOnline, isPerson, seatById } from './seats.ts';
import type { Room, Seat } from './state.ts';

/** The name that a seat gets when it asks for `typed`. */
export function nameAmong(others: readonly Seat[], typed: string): Result<string> {
  const name = parseName(typed);
  const taken = others.map((seat) => seat.name);
  return name.ok ? accept(distinctName(name.value, taken)) : name;
}

/** Adds a seat at the end of the order. */
export function addSeat(room: Room, typedName: string, traits: Partial<Seat>): Result<Seat> {
  const name = nameAmong(room.seats, typedName);
  if (!name.ok) return name;
  if (room.seats.length >= LIMITS.players) return refuse('room-full');
  const seat: Seat = {
    id: `s${++room.counts.seats}`,
    keyHash: '',
    name: name.value,
    score: 0,
    servers: [],
    absentAt: null,
    away: false,
    timeouts: 0,
    setterGoes: 0,
    prepared: null,
    commandIds: '',
    ...traits,
  };
  room.seats.push(seat);
  keepAnOwner(room);
  return accept(seat);
}

/** Seats the holder of a new key, offline until they connect. */
export function admit(
  room: Room,
  keyHash: string,
  name: string | undefined,
  now: number,
): Result<Seat> {
  if (isBanned(room, keyHash)) return refuse('banned');
  if (name === undefined) return refuse('no-seat');
  if (room.locked) return refuse('room-locked');
  return addSeat(room, name, { keyHash, absentAt: now + ABSENT_MS });
}

export function removeSeat(room: Room, seat: Seat): void {
  room.seats = room.seats.filter((other) => other !== seat);
  // Bots and teams go with the last person, and nobody is left who could unlock the room.
  if (!room.seats.some(isPerson)) Object.assign(room, { seats: [], locked: false });
  keepAnOwner(room);
}

function keepAnOwner(room: Room): void {
  if (seatById(room, room.owner)) return;
  room.owner = (room.seats.find(isOnline) ?? room.seats.find(isPerson))?.id ?? room.owner;
}
