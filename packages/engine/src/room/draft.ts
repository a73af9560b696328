import type { Play, Room } from './state.ts';

function draftOfPlay(play: Play): Play {
  return {
    ...play,
    state: { ...play.state },
    out: [...play.out],
    solvers: [...play.solvers],
    tallies: { ...play.tallies },
    feed: [...play.feed],
  };
}

/**
 * A room that an action may change in place. Every action makes one, so it copies only the
 * objects that are changed that way, and shares the rest. The tests freeze every room to hold that.
 */
export function draftOf(room: Room): Room {
  const { round, clock } = room;
  return {
    ...room,
    seats: room.seats.map((seat) => ({ ...seat })),
    game: { ...room.game },
    round: round && { ...round, play: round.play && draftOfPlay(round.play) },
    clock: clock && { ...clock },
    seed: [...room.seed],
    counts: { ...room.counts },
  };
}
