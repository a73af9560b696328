import type { Board } from '../board.ts';
import { MODES } from './modes/index.ts';
import { earn, nameOf, tallyOf } from './play.ts';
import type { Play, Room, Round, Seat } from './state.ts';
import type { Outcome, RoundResult, SeatId } from './view-types.ts';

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
  return seat.score + (shown ? tallyOf(play, seat.id).points : 0);
}

export function bankPoints(room: Room, play: Play): void {
  for (const seat of room.seats) seat.score += tallyOf(play, seat.id).points;
}

/** What each seat earned or lost in the round. */
export function pointsOf(play: Play): Record<SeatId, number> {
  const earned = Object.entries(play.tallies).filter(([, { points }]) => points !== 0);
  return Object.fromEntries(earned.map(([seat, { points }]) => [seat, points]));
}

/** Notes the round for the podium, in place of an earlier note of the same round. */
export function recordResult(room: Room, round: Round, play: Play, outcome: Outcome): void {
  const { game } = room;
  const result: RoundResult = {
    id: round.id,
    number: game.played + 1,
    word: play.puzzle.word,
    outcome,
    errors: meanOverBoards(play, (board) => board.errors),
    setter: nameOf(room, play, round.setter),
    solver: MODES[play.mode].winsTogether ? null : nameOf(room, play, play.solvers[0] ?? null),
  };
  game.results = [...game.results.filter(({ id }) => id !== round.id), result];
}
