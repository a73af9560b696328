import { emptyBoard, lostBoard, type Board } from '../../board.ts';
import { judge } from '../../guess.ts';
import { earn, openTurn, tell } from '../play.ts';
import { missTurn } from '../presence.ts';
import { guessersOf, sourceOf } from '../roles.ts';
import { inOrderAfter, seatById } from '../seats.ts';
import type { Play, Room } from '../state.ts';
import type { SeatId } from '../view-types.ts';
import type { Mode } from './mode.ts';

interface Turns {
  board: Board;
  /** Whose turn it is. Null only while the room has no guesser. */
  seat: SeatId | null;
}

function passTurn(room: Room, play: Play<Turns>, after = play.state.seat): void {
  const order = inOrderAfter(guessersOf(room), after);
  play.state.seat = (order.find((seat) => !seat.away) ?? order[0])?.id ?? null;
  openTurn(room, play);
}

/** One shared board. The turn passes in seat order after every counted guess. */
export const turns: Mode<Turns> = {
  livePoints: true,

  initialState: () => ({ board: emptyBoard(), seat: null }),

  begin(room, play) {
    passTurn(room, play, sourceOf(room).rotates ? room.round?.setter : room.game.lastOpener);
    room.game.lastOpener = play.state.seat;
  },

  holder: (play) => play.state.seat,

  guess(room, play, seat, input) {
    const result = judge(play.puzzle, play.state.board, input);
    if (!result.ok) return result;
    const { kind, text, verdict, points, board } = result.value;
    play.state.board = board;
    play.guesses++;
    earn(play, seat.id, points);
    tell(play, { kind, seat: seat.id, text, verdict, points });
    if (verdict === 'out') play.out.push(seat.id);
    if (board.status === 'won') play.solvers.push(seat.id);
    passTurn(room, play);
    return undefined;
  },

  timeUp(room, play) {
    const holder = seatById(room, play.state.seat);
    if (holder) {
      missTurn(holder);
      tell(play, { kind: 'timeout', seat: holder.id });
    }
    passTurn(room, play);
  },

  skip(room, play) {
    if (play.state.seat) tell(play, { kind: 'skip', seat: play.state.seat });
    passTurn(room, play);
  },

  settle(room, play) {
    const { state } = play;
    const guessers = guessersOf(room);
    if (guessers.length === 0 && play.out.length > 0) state.board = lostBoard(state.board);
    if (state.board.status !== 'playing') return true;

    const holder = guessers.find((seat) => seat.id === state.seat);
    const stuck = holder
      ? holder.away && guessers.some((seat) => !seat.away)
      : state.seat !== null || guessers.length > 0;
    if (stuck) passTurn(room, play);
    return false;
  },

  sharedBoard: (play) => play.state.board,

  boards: (play) => [play.state.board],
};
