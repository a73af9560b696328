import { refuse } from '../../refusal.ts';
import { endReveal, finishGame, openRoundWith, returnToLobby } from '../game.ts';
import { reveal, startGame } from '../game.ts';
import { whyNotStart } from '../rights.ts';
import { removeSeat } from '../seating.ts';
import { seatById } from '../seats.ts';
import { withChanges } from '../settings.ts';
import type { Handlers } from './handler.ts';

type HostCommand = 'start' | 'reopen' | 'configure' | 'next' | 'endRound' | 'endGame' | 'kick';

/** Only the host reaches these. */
export const hosting: Handlers<HostCommand> = {
  start(room, seat) {
    const refusal = whyNotStart(room);
    if (refusal) return refusal;
    startGame(room, seat.id);
  },

  reopen(room) {
    if (room.phase !== 'finished') return refuse('wrong-phase');
    returnToLobby(room);
  },

  configure(room, _seat, { settings }) {
    if (room.phase === 'guessing') return refuse('wrong-phase');
    const { round, settings: before } = room;
    room.settings = withChanges(before, settings);
    const { setter, turnSeconds } = room.settings;
    if (round && setter === 'list' && !room.list) return refuse('needs-list');
    if (turnSeconds === 0) for (const seat of room.seats) seat.away = false;
    const choosingChanged = setter !== before.setter || turnSeconds !== before.turnSeconds;
    if (round && !round.play && choosingChanged) openRoundWith(room, round.setter, round.replay);
  },

  next(room) {
    if (room.phase !== 'reveal' || !room.round?.play) return refuse('wrong-phase');
    endReveal(room, room.round, room.round.play);
  },

  endRound(room) {
    if (room.phase !== 'guessing' || !room.round?.play) return refuse('wrong-phase');
    reveal(room, room.round, room.round.play);
  },

  endGame(room) {
    if (!room.round) return refuse('wrong-phase');
    finishGame(room);
  },

  kick(room, host, { seat: id }) {
    const seat = seatById(room, id);
    if (!seat) return refuse('unknown-seat');
    if (seat === host || seat.id === room.owner) return refuse('not-allowed');
    removeSeat(room, seat);
  },
};
