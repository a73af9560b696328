import type { Board } from '../../board.ts';
import type { Refusal } from '../../refusal.ts';
import type { Play, Room, Seat } from '../state.ts';
import type { SeatId } from '../view-types.ts';

/**
 * One way of guessing a secret together. The room calls these on its own draft, so they change
 * `room` and `play` in place, and a refusal throws the draft away.
 */
export interface Mode<State = unknown> {
  /** Whether points show on the scoreboard as they are earned, or only at the reveal. */
  livePoints: boolean;
  initialState(room: Room): State;
  /** Opens the first turn. */
  begin(room: Room, play: Play<State>): void;
  /** The one seat that the turn belongs to, if there is one. */
  holder(play: Play<State>): SeatId | null;
  guess(room: Room, play: Play<State>, seat: Seat, text: string): Refusal | undefined;
  timeUp(room: Room, play: Play<State>): void;
  /** Somebody with the right to do so moves the turn on. */
  skip(room: Room, play: Play<State>): void;
  /** Catches up with whatever just happened, such as a seat leaving. True ends the round. */
  settle(room: Room, play: Play<State>): boolean;
  /** The board that everyone may see. */
  sharedBoard(play: Play<State>): Board;
  /** The boards that the outcome and the setter's points are reckoned from. */
  boards(play: Play<State>): Board[];
}
