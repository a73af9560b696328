// One ballot of `vote` mode: when it closes, and what it plays and pays.
import { generatorOver, pick, type Random } from '../../../random.ts';
import { hiddenKeys, type Board } from '../../../rules/board.ts';
import { judge } from '../../../rules/guess.ts';
import { RULE_SETS, solvingPoints } from '../../../rules/rule-sets.ts';
import { pauseOf, shortenClock } from '../../clock.ts';
import type { SeatId } from '../../events.ts';
import { earn, isHinted, noteLetter, openTurn } from '../../round/play.ts';
import { restartTimer, updateTally } from '../../round/play.ts';
import { guessersOf } from '../../seats/roles.ts';
import { isPresent } from '../../seats/seats.ts';
import type { Play, Room } from '../../state.ts';
import type { Ballot } from './traits.ts';

const QUORUM = 0.8;
const LAST_CALL_MS = 5000;
const EMPTY_BALLOTS_UNTIL_PAUSE = 2;

export interface Poll {
  board: Board;
  /** The open ballot. Only the votes of those still in the round count. */
  votes: Readonly<Record<SeatId, string>>;
  closing: boolean;
  last: Ballot | null;
  /** Empty ballots in a row. */
  empties: number;
}

/** How many are still in the round and how many of them voted: in all, and among those present. */
interface Turnout {
  guessers: number;
  cast: number;
  present: number;
  presentCast: number;
}

/** The votes for each letter, most first. The generator picks which of equal leaders comes first. */
function countVotes(letters: readonly string[], random: Random): Ballot['bars'] {
  const counts = new Map<string, number>();
  for (const letter of [...letters].sort()) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const bars = [...counts]
    .map(([letter, votes]) => ({ letter, votes }))
    .sort((one, other) => other.votes - one.votes);
  const leaders = bars.filter(({ votes }) => votes === bars[0]?.votes);
  const winner = pick(leaders, random);
  return winner ? [winner, ...bars.filter((bar) => bar !== winner)] : [];
}

export function turnoutOf(room: Room, { state }: Play<Poll>): Turnout {
  const turnout = { guessers: 0, cast: 0, present: 0, presentCast: 0 };
  for (const seat of guessersOf(room)) {
    const cast = state.votes[seat.id] === undefined ? 0 : 1;
    turnout.guessers++;
    turnout.cast += cast;
    if (!isPresent(room, seat)) continue;
    turnout.present++;
    turnout.presentCast += cast;
  }
  return turnout;
}

export function closeBallot(room: Room, play: Play<Poll>): void {
  const { state, puzzle } = play;
  const hidden = hiddenKeys(puzzle, state.board);
  const letters: string[] = [];
  for (const { id } of guessersOf(room)) {
    const letter = state.votes[id];
    if (letter === undefined) continue;
    letters.push(letter);
    const right = hidden.includes(letter);
    const fresh = noteLetter(play, id, letter, right);
    if (right && fresh) earn(play, id, RULE_SETS[puzzle.rules].rightLetter);
  }

  const bars = countVotes(letters, generatorOver(room.seed));
  const played = bars[0] && judge(puzzle, state.board, bars[0].letter);
  state.last = { turn: play.turn, bars, verdict: played?.ok ? played.value.verdict : null };
  if (played?.ok) {
    state.board = played.value.board;
    state.empties = 0;
    play.guesses++;
    if (state.board.status === 'won') payVoters(play);
  } else if (++state.empties === EMPTY_BALLOTS_UNTIL_PAUSE) {
    state.empties = 0;
    room.halt ??= 'empty-ballots';
  }
  state.votes = {};
  state.closing = false;
  openTurn(room, play);
}

/** Whoever solved it in private has had the bonus already. */
function payVoters(play: Play<Poll>): void {
  const rules = RULE_SETS[play.puzzle.rules];
  const { errors } = play.state.board;
  for (const [seat, { right, wrong, solved, points }] of Object.entries(play.tallies)) {
    if (solved || right + wrong === '') continue;
    const bonus = solvingPoints(rules, {
      ...play.puzzle,
      units: 0,
      errors,
      hinted: isHinted(play, seat),
    });
    updateTally(play, seat, { points: points + bonus, solved: true });
  }
}

/** Closes the ballot, or calls its last seconds, when enough have voted. */
export function watchTurnout(room: Room, play: Play<Poll>, now: number): void {
  const { state } = play;
  const { guessers, cast, present, presentCast } = turnoutOf(room, play);
  if (pauseOf(room)) {
    // Play resumes on a full timer, not on what was left of the last call.
    if (state.closing) restartTimer(room, play);
    state.closing = false;
    return;
  }
  // After a restart, the first to return must not close the ballot on the rest.
  const [voted, voters] = room.graceUntil === null ? [presentCast, present] : [cast, guessers];
  if (voted === 0) return;
  if (voted === voters) {
    closeBallot(room, play);
  } else if (!state.closing && voted / voters >= QUORUM) {
    state.closing = true;
    shortenClock(room, LAST_CALL_MS, now);
  }
}
