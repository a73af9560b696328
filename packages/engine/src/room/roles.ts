// Who sets, who guesses and for how many rounds. Nothing here changes a room.
import { inOrderAfter } from './seats.ts';
import type { SetterName } from './settings.ts';
import type { Room, Seat } from './state.ts';
import type { SeatId } from './view-types.ts';

const AUTOMATIC_ROUNDS = 6;

interface WordSource {
  /** The game draws the word; nobody types it. */
  drawn: boolean;
  /** Players take turns to set, against a timer and for points. */
  rotates: boolean;
  /** The seat that gives every word, and so does not play. */
  keeper(room: Room): SeatId | null;
}

const WORD_SOURCES: Record<SetterName, WordSource> = {
  rotate: { drawn: false, rotates: true, keeper: () => null },
  host: { drawn: false, rotates: false, keeper: (room) => room.owner },
  bank: { drawn: true, rotates: false, keeper: () => null },
  list: { drawn: true, rotates: false, keeper: (room) => room.list?.owner ?? room.owner },
};

export function sourceOf(room: Room): WordSource {
  return WORD_SOURCES[room.settings.setter];
}

/** Whether the room waits for a `deal` action. */
export function needsWord(room: Room): boolean {
  return room.phase === 'choosing' && sourceOf(room).drawn;
}

/** Those who lead the game and do not play. */
export function bystandersOf(room: Room): (SeatId | null)[] {
  return room.round?.play?.bystanders ?? [sourceOf(room).keeper(room)];
}

/** Whether a seat guesses and is ranked. */
export function isContestant(room: Room, seat: Seat): boolean {
  return !bystandersOf(room).includes(seat.id);
}

export function contestantsOf(room: Room): Seat[] {
  return room.seats.filter((seat) => isContestant(room, seat));
}

/** Those who may still guess in this round. */
export function guessersOf(room: Room): Seat[] {
  const { setter, play } = room.round ?? {};
  return contestantsOf(room).filter(({ id }) => id !== setter && !play?.out.includes(id));
}

export function hasGuesser(room: Room): boolean {
  return contestantsOf(room).length > (sourceOf(room).rotates ? 1 : 0);
}

/** Two goes each as the setter for up to three players, else one. */
export function goesEachFor(room: Room): number {
  return contestantsOf(room).length <= 3 ? 2 : 1;
}

function goesLeft(room: Room, seat: Seat): number {
  if (room.game.passedOver.includes(seat.id)) return 0;
  return room.settings.rounds === 'auto' ? room.game.goesEach - seat.setterGoes : Infinity;
}

/** Who sets after `last` when setters rotate, or undefined when nobody has a go left. */
export function nextSetter(room: Room, last: SeatId | null): Seat | undefined {
  return inOrderAfter(contestantsOf(room), last).find((seat) => goesLeft(room, seat) > 0);
}

export function totalRounds(room: Room): number {
  const { settings, game, round } = room;
  if (room.phase === 'finished') return game.played;
  const begun = game.played + (round ? 1 : 0);
  if (settings.rounds !== 'auto') return Math.max(begun, settings.rounds);
  if (!sourceOf(room).rotates) return Math.max(begun, AUTOMATIC_ROUNDS);
  if (room.phase === 'lobby') return contestantsOf(room).length * goesEachFor(room);
  return contestantsOf(room).reduce(
    (total, seat) =>
      total + Math.max(0, goesLeft(room, seat) - (seat.id === round?.setter ? 1 : 0)),
    begun,
  );
}
