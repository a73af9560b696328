import { runOrHoldClock } from './clock.ts';
import { beginGuessing, completeRound, endReveal, openRound } from './game.ts';
import { passOverSetter, returnToLobby } from './game.ts';
import { MODES } from './modes/index.ts';
import { missTurn } from './presence.ts';
import { goesEachFor, sourceOf } from './roles.ts';
import { isOnline, seatById } from './seats.ts';
import type { Room, Round } from './state.ts';

/** Runs after every action, so that no handler has to think of what else it set off. */
export function settle(room: Room, now: number): void {
  if (room.seats.length === 0) returnToLobby(room);
  // Late joiners can lower the goes each, but leavers never make a game longer.
  room.game.goesEach = Math.min(room.game.goesEach, goesEachFor(room));

  while (room.phase === 'choosing' && room.round && moveChoosingOn(room, room.round));
  const { round } = room;
  if (room.phase === 'guessing' && round?.play && MODES[round.play.mode].settle(room, round.play)) {
    completeRound(room, round, round.play);
  }
  runOrHoldClock(room, now);
}

/** Takes one step that needs nobody's say, and tells whether there was one. */
function moveChoosingOn(room: Room, round: Round): boolean {
  const source = sourceOf(room);
  if (source.drawn) return false;
  const setter = seatById(room, round.setter);
  if (setter?.prepared) {
    const secret = setter.prepared;
    setter.prepared = null;
    beginGuessing(room, round, secret);
  } else if (source.rotates && (!setter || (setter.away && !room.halt))) {
    passOverSetter(room, round);
  } else if (!setter && round.setter !== source.keeper(room)) {
    openRound(room, source.keeper(room), round.replay);
  } else {
    return false;
  }
  return true;
}

/** Fires every deadline that has passed. */
export function passTime(room: Room, now: number): void {
  for (const seat of room.seats) {
    if (seat.absentAt !== null && seat.absentAt <= now) seat.absentAt = null;
  }
  if (room.graceUntil !== null && room.graceUntil <= now) room.graceUntil = null;

  const { round } = room;
  if (!round || (room.clock?.dueAt ?? Infinity) > now) return;
  if (!round.play) {
    const setter = seatById(room, round.setter);
    if (setter && !isOnline(setter)) missTurn(setter);
    passOverSetter(room, round);
  } else if (room.phase === 'guessing') {
    MODES[round.play.mode].timeUp(room, round.play);
  } else {
    endReveal(room, round, round.play);
  }
}
