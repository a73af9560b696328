import { alphabetOf } from '../../alphabet.ts';
import { parseGuess } from '../../guess.ts';
import { accept, refuse, type Refusal, type Result } from '../../refusal.ts';
import { RULE_SETS } from '../../rule-sets.ts';
import { MODES } from '../modes/index.ts';
import { earn, tell } from '../play.ts';
import { isContestant } from '../roles.ts';
import type { Play, Room, Seat } from '../state.ts';
import type { Handlers } from './handler.ts';

function playAt(room: Room, turn: number): Result<Play> {
  const play = room.round?.play;
  if (room.phase !== 'guessing' || !play) return refuse('wrong-phase');
  return play.turn === turn ? accept(play) : refuse('stale');
}

function whyNotGuess(room: Room, play: Play, seat: Seat): Refusal | undefined {
  if (seat.id === room.round?.setter || !isContestant(room, seat)) {
    return refuse('setter-cannot-guess');
  }
  if (play.out.includes(seat.id)) return refuse('out-of-round');
  const holder = MODES[play.mode].holder(play);
  return holder === null || holder === seat.id ? undefined : refuse('not-your-turn');
}

function guess(room: Room, play: Play, seat: Seat, text: string): Refusal | undefined {
  return whyNotGuess(room, play, seat) ?? MODES[play.mode].guess(room, play, seat, text);
}

export const guessing: Handlers<'guessLetter' | 'guessWord' | 'hint'> = {
  guessLetter(room, seat, { turn, letter }) {
    const play = playAt(room, turn);
    if (!play.ok) return play;
    const { language, accents } = play.value.puzzle;
    const parsed = parseGuess(letter, alphabetOf(language, accents));
    if (parsed.ok && parsed.value.kind !== 'letter') return refuse('invalid-guess');
    return guess(room, play.value, seat, letter);
  },

  guessWord(room, seat, { turn, word }) {
    const play = playAt(room, turn);
    return play.ok ? guess(room, play.value, seat, word) : play;
  },

  hint(room, seat, { turn }) {
    const found = playAt(room, turn);
    if (!found.ok) return found;
    const play = found.value;
    if (play.hint === null) return refuse('no-hint');
    if (play.hintShown || play.hintBuyers.includes(seat.id)) return refuse('hint-shown');
    if (seat.id === room.round?.setter) {
      play.hintShown = true;
      tell(play, { kind: 'hint-shown', seat: seat.id });
      return;
    }
    const refusal = whyNotGuess(room, play, seat);
    if (refusal) return refusal;
    const points = RULE_SETS[play.puzzle.rules].hint;
    play.hintBuyers.push(seat.id);
    earn(play, seat.id, points);
    if (MODES[play.mode].livePoints) tell(play, { kind: 'hint', seat: seat.id, points });
  },
};
