import { isEntrant } from './roles.ts';
import { isOnline, isPresent } from './seats.ts';
import type { Room } from './state.ts';
import type { Pause } from './view-types.ts';

export const SETTER_MS = 90_000;
export const REVEAL_MS = 8_000;
/** Offline for this long, a seat is absent. */
export const ABSENT_MS = 60_000;
export const GRACE_MS = 20_000;

/** Replaces the room's timer; 0 means none. It starts to run in `runOrHoldClock`. */
export function setClock(room: Room, durationMs: number): void {
  room.clock = durationMs > 0 ? { durationMs, dueAt: null } : null;
}

/** Leaves at most `durationMs` on the timer. */
export function shortenClock(room: Room, durationMs: number, now: number): void {
  if ((remainingMs(room, now) ?? Infinity) > durationMs) setClock(room, durationMs);
}

function isAttended(room: Room): boolean {
  if (room.phase === 'reveal') return room.seats.some(isOnline);
  // Where all guess at once, those who are done keep the timer running for the rest.
  const play = room.round?.play;
  const out = play?.holder ? play.out : undefined;
  return room.seats.some(
    (seat) => isPresent(room, seat) && isEntrant(room, seat) && !out?.includes(seat.id),
  );
}

export function pauseOf(room: Room): Pause | null {
  if (!room.round) return null;
  return room.halt ?? (isAttended(room) ? null : 'no-guessers');
}

/** Holds the timer while the game is paused, and otherwise gives a held timer its full time. */
export function runOrHoldClock(room: Room, now: number): void {
  if (!room.clock) return;
  if (pauseOf(room)) room.clock.dueAt = null;
  else room.clock.dueAt ??= Math.max(now + room.clock.durationMs, room.graceUntil ?? 0);
}

export function remainingMs({ clock }: Room, now: number): number | null {
  if (!clock) return null;
  return clock.dueAt === null ? clock.durationMs : Math.max(0, clock.dueAt - now);
}

/** When the room next needs a `tick`, or null if it only waits for people. */
export function nextDeadline(room: Room): number | null {
  let deadline = Math.min(room.clock?.dueAt ?? Infinity, room.graceUntil ?? Infinity);
  for (const { absentAt, bot } of room.seats) {
    deadline = Math.min(deadline, absentAt ?? Infinity, bot?.chore?.dueAt ?? Infinity);
  }
  return deadline === Infinity ? null : deadline;
}
