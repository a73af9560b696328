import { ABSENT_MS } from './clock.ts';
import { isOnline } from './seats.ts';
import type { Room, Seat } from './state.ts';

const TIMEOUTS_UNTIL_AWAY = 2;

export function comeBack(room: Room, seat: Seat): void {
  seat.away = false;
  seat.timeouts = 0;
  if (room.halt === 'no-setter') room.halt = null;
}

export function goOnline(room: Room, seat: Seat, server: string): void {
  if (!seat.servers.includes(server)) seat.servers.push(server);
  seat.absentAt = null;
  comeBack(room, seat);
}

export function dropServers(seat: Seat, servers: readonly string[], now: number): void {
  if (!isOnline(seat)) return;
  seat.servers = seat.servers.filter((server) => !servers.includes(server));
  if (!isOnline(seat)) seat.absentAt = now + ABSENT_MS;
}

export function missTurn(seat: Seat): void {
  seat.timeouts++;
  if (seat.timeouts >= TIMEOUTS_UNTIL_AWAY || !isOnline(seat)) seat.away = true;
}
