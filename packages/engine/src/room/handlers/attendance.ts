import { refuse } from '../../refusal.ts';
import { openRound, passOverSetter } from '../game.ts';
import { MODES } from '../modes/index.ts';
import { note } from '../play.ts';
import { whyNotSkip } from '../rights.ts';
import { sourceOf } from '../roles.ts';
import { removeSeat } from '../seating.ts';
import { hostOf } from '../seats.ts';
import type { Handlers } from './handler.ts';

export const attendance: Handlers<'back' | 'leave' | 'skip'> = {
  // Every accepted command brings its sender back; this one does nothing else.
  back: () => undefined,

  leave(room, seat) {
    const play = room.round?.play;
    if (play?.tallies[seat.id]) note(play, seat.id, { leftAs: seat.name });
    removeSeat(room, seat);
  },

  skip(room, seat, { turn }) {
    const { round } = room;
    if (turn !== undefined && turn !== (round?.play?.turn ?? 0)) return refuse('stale');
    const refusal = whyNotSkip(room, seat.id === hostOf(room));
    if (refusal || !round) return refusal;
    if (round.play) MODES[round.play.mode].skip(room, round.play);
    else if (sourceOf(room).rotates) passOverSetter(room, round);
    else openRound(room, hostOf(room), round.replay);
  },
};
