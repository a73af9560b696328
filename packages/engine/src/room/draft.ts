import type { Room, Seat } from './state.ts';

/**
 * A room that an action may change in place. It copies the objects that are changed that way, and
 * shares all that is read-only in `Room`. The tests freeze every room to hold that.
 */
export function draftOf(room: Room): Room {
  const { round, clock } = room;
  const play = round?.play;
  return {
    ...room,
    seats: room.seats.map((seat) => ({ ...seat })),
    game: { ...room.game },
    round: round && {
      ...round,
      play: play ? { ...play, state: { ...play.state }, tallies: { ...play.tallies } } : null,
    },
    clock: clock && { ...clock },
    seed: [...room.seed],
    counts: { ...room.counts },
  };
}

function isSameSeat(before: Seat, after: Seat): boolean {
  let field: keyof Seat;
  for (field in after) if (before[field] !== after[field]) return false;
  for (field in before) if (!(field in after)) return false;
  return true;
}

/** Gives back to a finished draft the seats that it did not change, so that they are not kept twice. */
export function shareSeats(draft: Room, { seats }: Room): void {
  draft.seats.forEach((seat, place) => {
    const before = seats[place];
    if (before && isSameSeat(before, seat)) draft.seats[place] = before;
  });
}
