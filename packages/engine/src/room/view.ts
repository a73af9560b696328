// The only way out of a room. Each view is built from the fields that its viewer may see.
import { cellsOf, type Board, type Puzzle } from '../board.ts';
import { pauseOf, remainingMs } from './clock.ts';
import { MODES } from './modes/index.ts';
import { present } from './present.ts';
import { whyNotSkip, whyNotStart, whyNotVoid } from './rights.ts';
import { isContestant, totalRounds } from './roles.ts';
import { shownScore } from './scoring.ts';
import { hostOf, isOnline } from './seats.ts';
import type { Room, Round, Seat } from './state.ts';
import type { Face, OwnView, SharedRound, SharedView, View } from './view-types.ts';

/** The whole view of one seat, or of a spectator when there is no seat. */
export function viewOf(room: Room, seat: Seat | undefined, now: number): View {
  return present(sharedView(room), ownView(room, seat), remainingMs(room, now));
}

export function sharedView(room: Room): SharedView {
  const players: SharedView['players'] = {};
  for (const seat of room.seats) {
    players[seat.id] = {
      name: seat.name,
      score: shownScore(room, seat),
      online: isOnline(seat),
      away: seat.away,
      ranked: isContestant(room, seat),
    };
  }
  return {
    phase: room.phase,
    settings: room.settings,
    host: hostOf(room),
    owner: room.owner,
    players,
    order: room.seats.map((seat) => seat.id),
    rounds: totalRounds(room),
    round: room.round && sharedRound(room, room.round),
    results: room.game.results,
    paused: pauseOf(room),
    clockMs: room.clock?.durationMs ?? null,
    list: room.list && { size: room.list.size, owner: room.list.owner },
  };
}

function faceOf(puzzle: Puzzle, board: Board): Face {
  return { board: cellsOf(puzzle, board), tried: board.tried, errors: board.errors };
}

function sharedRound(room: Room, { id, setter, play }: Round): SharedRound {
  const round: SharedRound = {
    id,
    number: room.game.played + 1,
    mode: play?.mode ?? room.settings.mode,
    setter,
    passedOver: room.game.passedOver,
    face: { board: [], tried: [], errors: 0 },
    turn: null,
    feed: play?.feed ?? [],
    out: play?.out ?? [],
    outcome: play?.outcome ?? null,
  };
  if (!play) return round;

  const mode = MODES[play.mode];
  round.face = faceOf(play.puzzle, mode.sharedBoard(play));
  if (play.category !== null) round.category = play.category;
  if (play.unusual) round.unusual = true;
  if (play.fallback) round.fallback = true;
  if (play.hint !== null) round.hasHint = true;
  if (play.hint !== null && (play.hintShown || play.outcome)) round.shownHint = play.hint;
  if (play.outcome) {
    round.word = play.puzzle.word;
    round.points = play.points;
  } else {
    round.turn = { id: play.turn, seat: mode.holder(play) };
  }
  return round;
}

export function ownView(room: Room, seat: Seat | undefined): OwnView {
  if (!seat) return { seat: null };
  const own: OwnView = { seat: seat.id };
  const play = room.round?.play;
  if (play) {
    const isSetter = seat.id === room.round?.setter;
    if (isSetter) own.word = play.puzzle.word;
    if (play.hint !== null && (isSetter || play.hintBuyers.includes(seat.id))) own.hint = play.hint;
  }
  if (seat.prepared) own.prepared = seat.prepared;
  if (seat.id === hostOf(room) && !whyNotStart(room)) own.mayStart = true;
  if (!whyNotSkip(room, seat)) own.maySkip = true;
  if (!whyNotVoid(room, seat)) own.mayVoid = true;
  return own;
}
