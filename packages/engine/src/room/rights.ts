// What a seat may do now. Commands enforce these, and views pass them on to the buttons.
import { refuse, type Refusal } from '../refusal.ts';
import { MODES } from './modes/index.ts';
import { hasGuesser, needsWord, sourceOf } from './roles.ts';
import { hostOf, isAbsent, seatById } from './seats.ts';
import type { Room, Seat } from './state.ts';

const GUESSES_UNTIL_NO_VOID = 2;

export function whyNotHost(room: Room, seat: Seat): Refusal | undefined {
  return seat.id === hostOf(room) ? undefined : refuse('not-host');
}

export function whyNotStart(room: Room): Refusal | undefined {
  if (room.round) return refuse('wrong-phase');
  if (room.settings.setter === 'list' && !room.list) return refuse('needs-list');
  return hasGuesser(room) ? undefined : refuse('needs-guesser');
}

export function whyNotSkip(room: Room, seat: Seat): Refusal | undefined {
  const { round } = room;
  if (!round || room.phase === 'reveal') return refuse('wrong-phase');
  if (needsWord(room)) return refuse('not-allowed');
  const awaited = round.play ? MODES[round.play.mode].holder(round.play) : round.setter;
  // A host who sets every word can be skipped only by whoever has borrowed the role.
  if (!round.play && !sourceOf(room).rotates && awaited === hostOf(room)) {
    return refuse('not-allowed');
  }
  const holder = seatById(room, awaited);
  return holder && isAbsent(holder) ? undefined : whyNotHost(room, seat);
}

export function whyNotVoid(room: Room, seat: Seat): Refusal | undefined {
  const { round } = room;
  if (!round?.play || round.play.outcome === 'void') return refuse('wrong-phase');
  if (seat.id === hostOf(room)) return undefined;
  if (seat.id !== round.setter) return refuse('not-host');
  const early = room.phase === 'guessing' && round.play.guesses < GUESSES_UNTIL_NO_VOID;
  return early ? undefined : refuse('too-late');
}
