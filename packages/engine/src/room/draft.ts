// Every action makes a draft. Its fields are spelt out because V8 copies a copy made by spreading
// several times more slowly. A field that is left out here fails the type check.
import type { Play, Room, Seat } from './state.ts';

function draftOfSeat(seat: Seat): Seat {
  return {
    id: seat.id,
    keyHash: seat.keyHash,
    name: seat.name,
    score: seat.score,
    servers: seat.servers,
    absentAt: seat.absentAt,
    away: seat.away,
    timeouts: seat.timeouts,
    setterGoes: seat.setterGoes,
    prepared: seat.prepared,
    commandIds: seat.commandIds,
    bot: seat.bot,
    team: seat.team,
  } satisfies Record<keyof Seat, unknown>;
}

function draftOfPlay(play: Play): Play {
  return {
    mode: play.mode,
    state: { ...play.state },
    puzzle: play.puzzle,
    hint: play.hint,
    category: play.category,
    unusual: play.unusual,
    fallback: play.fallback,
    bystanders: play.bystanders,
    lastEntrant: play.lastEntrant,
    hintShown: play.hintShown,
    turn: play.turn,
    holder: play.holder,
    guesses: play.guesses,
    out: play.out,
    solvers: play.solvers,
    tallies: { ...play.tallies },
    feed: play.feed,
    outcome: play.outcome,
    recorded: play.recorded,
    nextSettings: play.nextSettings,
  };
}

/**
 * A room that an action may change in place. It copies only the objects that are changed that way,
 * and shares the rest. The tests freeze every room to hold that.
 */
export function draftOf(room: Room): Room {
  const { round, clock } = room;
  return {
    settings: room.settings,
    phase: room.phase,
    owner: room.owner,
    seats: room.seats.map(draftOfSeat),
    game: { ...room.game },
    round: round && {
      id: round.id,
      setter: round.setter,
      replay: round.replay,
      play: round.play && draftOfPlay(round.play),
    },
    clock: clock && { durationMs: clock.durationMs, dueAt: clock.dueAt },
    halt: room.halt,
    graceUntil: room.graceUntil,
    locked: room.locked,
    banned: room.banned,
    claims: room.claims,
    lesson: room.lesson,
    records: room.records,
    list: room.list,
    drawn: room.drawn,
    seed: [...room.seed],
    counts: { ...room.counts },
  };
}

function isSameSeat(one: Seat, other: Seat): boolean {
  return (
    one.id === other.id &&
    one.commandIds === other.commandIds &&
    one.keyHash === other.keyHash &&
    one.name === other.name &&
    one.score === other.score &&
    one.servers === other.servers &&
    one.absentAt === other.absentAt &&
    one.away === other.away &&
    one.timeouts === other.timeouts &&
    one.setterGoes === other.setterGoes &&
    one.prepared === other.prepared &&
    one.bot === other.bot &&
    one.team === other.team
  );
}

/** Gives back to a finished draft the seats that it did not change, so that they are not kept twice. */
export function shareSeats(draft: Room, { seats }: Room): void {
  draft.seats.forEach((seat, place) => {
    const before = seats[place];
    if (before && isSameSeat(before, seat)) draft.seats[place] = before;
  });
}
