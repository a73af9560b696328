// A room as it is stored: plain JSON. Times are milliseconds since the epoch.
import type { Puzzle } from '../board.ts';
import type { Seed } from '../random.ts';
import type { Entry } from '../secret.ts';
import type { ModeName, Settings } from './settings.ts';
import type { FeedItem, Halt, Outcome, Phase, RoundResult, SeatId } from './view-types.ts';

export interface Room {
  settings: Settings;
  phase: Phase;
  /** The host by right. `hostOf` says who holds the role now. */
  owner: SeatId;
  /** Longest seated first. */
  seats: Seat[];
  game: Game;
  round: Round | null;
  /** The timer of the setter, the turn or the reveal. */
  clock: Clock | null;
  /** A pause that lasts until somebody acts. */
  halt: Halt | null;
  /** After a restart or an outage, no timer runs out before this. */
  graceUntil: number | null;
  list: ListReference | null;
  /** Words drawn from the bank or the list, so that none repeats. */
  drawn: string[];
  seed: Seed;
  /** How many of each there have been, so that an id is never reused. */
  counts: { seats: number; rounds: number; turns: number };
}

export interface Seat {
  id: SeatId;
  keyHash: string;
  name: string;
  /** From finished rounds. The open round's points are in its `Play`. */
  score: number;
  /** The servers that hold a socket of this seat. */
  servers: string[];
  /** When an offline seat will count as absent. Null while online, and once it is absent. */
  absentAt: number | null;
  away: boolean;
  /** Turns in a row that ran out. */
  timeouts: number;
  /** Goes as the setter that this game has used. */
  setterGoes: number;
  prepared: Secret | null;
  /** The latest accepted commands, oldest first. */
  commandIds: string[];
}

export interface Secret extends Entry {
  /** The spelling check did not know the word. */
  unusual?: boolean;
}

export interface Game {
  /** Rounds that are over and will not be played again. */
  played: number;
  /** Goes as the setter for each player, when rounds are automatic. */
  goesEach: number;
  /** Setters passed over since the last round that was played. */
  passedOver: SeatId[];
  lastOpener: SeatId | null;
  results: RoundResult[];
}

export interface Round {
  id: number;
  setter: SeatId | null;
  /** This round stands in for a voided one. */
  replay: boolean;
  /** Null until the secret is set. */
  play: Play | null;
}

export interface Play<State = unknown> {
  mode: ModeName;
  /** What only the mode's own module reads. */
  state: State;
  puzzle: Puzzle;
  hint: string | null;
  category: string | null;
  unusual: boolean;
  /** The word came from the bank because the outside source failed. */
  fallback: boolean;
  /** Fixed for the round, so that a guesser who becomes the host plays it out. */
  bystanders: (SeatId | null)[];
  hintShown: boolean;
  hintBuyers: SeatId[];
  turn: number;
  /** Counted guesses. */
  guesses: number;
  /** Guessers who have no more guesses this round. */
  out: SeatId[];
  solvers: SeatId[];
  points: Record<SeatId, number>;
  feed: FeedItem[];
  outcome: Outcome | null;
}

export interface Clock {
  durationMs: number;
  /** Null while the game is paused. */
  dueAt: number | null;
}

/** The words themselves are a document of their own. */
export interface ListReference {
  id: string;
  size: number;
  owner: SeatId;
}
