// Finished rounds wait in the room, written with it, until the server has copied them elsewhere.
import type { Language } from '../alphabet.ts';
import { LIMITS } from '../limits.ts';
import { nameOf, tallyOf } from './play.ts';
import { seatById } from './seats.ts';
import type { ModeName } from './settings.ts';
import type { Play, Room, Round } from './state.ts';
import type { RoundResult, SeatId } from './view-types.ts';

/** What one guesser did in a round. */
export interface PlayerRecord {
  seat: SeatId;
  name: string;
  bot?: true;
  points: number;
  /** Letters played or voted for, each once. One with the wrong accent is wrong. */
  right: string[];
  wrong: string[];
  /** Wrong whole words, in lower case. */
  spellings: string[];
  /** In `vote`, everyone who voted on a board that was solved has solved it. */
  solved: boolean;
}

/** A round that can no longer change. Ids rise, and a voided round has no record. */
export interface RoundRecord extends RoundResult {
  mode: ModeName;
  language: Language;
  setterPoints: number;
  /** Guessers who did anything in the round, but for those whom the host removed. */
  players: PlayerRecord[];
}

function playerRecords(room: Room, round: Round, play: Play): PlayerRecord[] {
  return Object.entries(play.tallies).flatMap(([seat, tally]) => {
    const name = nameOf(room, play, seat);
    if (name === null || seat === round.setter) return [];
    return {
      seat,
      name,
      ...(seatById(room, seat)?.bot && { bot: true }),
      points: tally.points,
      right: [...tally.right],
      wrong: [...tally.wrong],
      spellings: [...(tally.spellings ?? [])],
      solved: tally.solved ?? false,
    };
  });
}

/** Makes a revealed round final. */
export function recordRound(room: Room, round: Round, play: Play): void {
  const result = room.game.results.find(({ id }) => id === round.id);
  if (!result || play.recorded || play.outcome === 'void') return;
  play.recorded = true;
  const record: RoundRecord = {
    ...result,
    mode: play.mode,
    language: play.puzzle.language,
    setterPoints: round.setter ? tallyOf(play, round.setter).points : 0,
    players: playerRecords(room, round, play),
  };
  room.records = [...room.records, record].slice(-LIMITS.uncopiedRounds);
}
