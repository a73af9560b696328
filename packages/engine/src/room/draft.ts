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
    out: play.out.slice(),
    solvers: play.solvers.slice(),
    tallies: { ...play.tallies },
    feed: play.feed.slice(),
    outcome: play.outcome,
    recorded: play.recorded,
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
