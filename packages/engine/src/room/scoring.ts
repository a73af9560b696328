import type { Board } from '../board.ts';
import { MODES } from './modes/index.ts';
import { earn } from './play.ts';
import { seatById } from './seats.ts';
import type { Play, Room, Round, Seat } from './state.ts';
import type { Outcome, SeatId } from './view-types.ts';

// Five errors pay 25 and six pay 15, so a setter gains nothing from a word nobody can solve.
const SETTER_POINTS_PER_ERROR = 5;
const SETTER_POINTS_UNSOLVED = 15;

function meanOverBoards(play: Play, measure: (board: Board) => number): number {
  const boards = MODES[play.mode].boards(play);
  const total = boards.reduce((sum, board) => sum + measure(board), 0);
  return Math.round(total / Math.max(1, boards.length));
}

export function paySetter(play: Play, setter: SeatId): void {
  const unsolved = play.unusual ? 0 : SETTER_POINTS_UNSOLVED;
  const points = meanOverBoards(play, ({ status, errors }) =>
    status === 'won' ? errors * SETTER_POINTS_PER_ERROR : unsolved,
  );
  earn(play, setter, points);
}

/** The score on the scoreboard: finished rounds, and as much of this one as may be known. */
export function shownScore(room: Room, seat: Seat): number {
  const play = room.round?.play;
  const shown = play && (play.outcome !== null || MODES[play.mode].livePoints);
  return seat.score + (shown ? (play.points[seat.id] ?? 0) : 0);
}

export function bankPoints(room: Room, play: Play): void {
  for (const seat of room.seats) seat.score += play.points[seat.id] ?? 0;
}

/** Notes the round for the podium, in place of an earlier note of the same round. */
export function recordResult(room: Room, round: Round, play: Play, outcome: Outcome): void {
  const { game } = room;
  game.results = game.results.filter(({ id }) => id !== round.id);
  game.results.push({
    id: round.id,
    number: game.played + 1,
    word: play.puzzle.word,
    outcome,
    errors: meanOverBoards(play, (board) => board.errors),
    setter: seatById(room, round.setter)?.name ?? null,
    solver: seatById(room, play.solvers[0] ?? null)?.name ?? null,
  });
}
