import { refuse } from '../../refusal.ts';
import type { BetweenGames } from '../commands.ts';
import { endReveal, finishGame, openRoundWith, returnToLobby } from '../game.ts';
import { reveal, startGame, timeReveal } from '../game.ts';
import { MODES } from '../modes/index.ts';
import { whyNotStart } from '../rights.ts';
import { hasTeams } from '../seats.ts';
import { affectsPlay, withChanges, type Settings } from '../settings.ts';
import type { Room } from '../state.ts';
import type { Handlers } from './handler.ts';

type HostCommand =
  'start' | 'reopen' | 'configure' | 'pause' | 'resume' | 'next' | 'endRound' | 'endGame';

function isStale({ counts }: Room, { lastRoundId = counts.rounds }: BetweenGames): boolean {
  return lastRoundId !== counts.rounds;
}

/** How the host steers the game. Only the host reaches these. */
export const hosting: Handlers<HostCommand> = {
  start(room, seat, command) {
    if (isStale(room, command)) return refuse('stale');
    const refusal = whyNotStart(room);
    if (refusal) return refusal;
    startGame(room, seat.id);
  },

  reopen(room, _seat, command) {
    if (isStale(room, command)) return refuse('stale');
    if (room.phase !== 'finished') return refuse('wrong-phase');
    returnToLobby(room);
  },

  configure(room, _seat, { settings: changes }) {
    if (room.phase === 'guessing' && affectsPlay(changes)) return refuse('wrong-phase');
    const { round, settings: before } = room;
    const after = withChanges(before, changes, {
      ...(room.list && { setter: 'list' }),
      ...(hasTeams(room) && { mode: before.mode }),
    });
    if (round && after.setter === 'list' && !room.list) return refuse('needs-list');
    if (hasTeams(room) && !MODES[after.mode].seatsTeams) return refuse('teams-need-turns');
    room.settings = after;

    const changed = (name: keyof Settings): boolean => before[name] !== after[name];
    // A prepared secret was checked for its language's spelling, and under the filter of its day.
    const recheck = changed('language') || (changed('familyFilter') && after.familyFilter);
    for (const seat of room.seats) {
      if (recheck) seat.prepared = null;
      if (after.turnSeconds === 0) seat.away = false;
    }
    if (room.phase === 'reveal' && changed('classroom')) timeReveal(room);
    if (round && !round.play && (changed('setter') || changed('turnSeconds'))) {
      openRoundWith(room, round.setter, round.replay);
    }
  },

  pause(room) {
    if (!room.round) return refuse('wrong-phase');
    room.halt = 'host';
  },

  resume(room) {
    room.halt = null;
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
};
