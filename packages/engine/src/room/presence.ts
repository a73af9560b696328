import { ABSENT_MS } from './clock.ts';
import { hostOf, isOnline, isReachable } from './seats.ts';
import type { Room, Seat } from './state.ts';

const TIMEOUTS_UNTIL_AWAY = 2;

export function comeBack(room: Room, seat: Seat): void {
  const teams = seat.id === hostOf(room) ? room.seats.filter(({ team }) => team) : [];
  for (const each of [seat, ...teams]) {
    each.away = false;
    each.timeouts = 0;
  }
  if (room.halt !== 'host') room.halt = null;
}

export function goOnline(room: Room, seat: Seat, server: string): void {
  if (!seat.servers.includes(server)) seat.servers = [...seat.servers, server];
  seat.absentAt = null;
  comeBack(room, seat);
}

export function dropServers(seat: Seat, servers: readonly string[], now: number): void {
  if (!isOnline(seat)) return;
  seat.servers = seat.servers.filter((server) => !servers.includes(server));
  if (!isOnline(seat)) seat.absentAt = now + ABSENT_MS;
}

export function missTurn(room: Room, seat: Seat): void {
  if (seat.bot) return;
  seat.timeouts++;
  if (seat.timeouts >= TIMEOUTS_UNTIL_AWAY || !isReachable(room, seat)) seat.away = true;
}
