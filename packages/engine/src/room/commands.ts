import type { Entry } from '../secret.ts';
import type { Settings } from './settings.ts';
import type { Secret } from './state.ts';
import type { SeatId } from './view-types.ts';

/** What each command of a seat carries, by its type. */
export interface CommandFields {
  /** Host, in the lobby. After a game it is the rematch. */
  start: object;
  /** Host: from the podium back to the lobby. */
  reopen: object;
  /** Host, at any time but during guessing. */
  configure: { settings: Partial<Settings> };
  /** Host: ends the reveal early. */
  next: object;
  /** Host: reveals the word now. */
  endRound: object;
  /** Host: goes to the podium now. */
  endGame: object;
  kick: { seat: SeatId };
  /** Passes the turn, or passes over the setter. See `you.maySkip`. */
  skip: { turn?: number };
  /** Takes the round back. See `you.mayVoid`. */
  void: object;
  setWord: Secret;
  /** Keeps a secret for the sender's next go as setter, which then starts at once. */
  prepareWord: Secret;
  discardWord: object;
  guessLetter: { turn: number; letter: string };
  guessWord: { turn: number; word: string };
  /** A guesser buys the hint. The setter shows it to all. */
  hint: { turn: number };
  /** "I'm back". It also ends a `no-setter` pause. */
  back: object;
  leave: object;
}

export type CommandType = keyof CommandFields;

/** A command before it has an id. `roundId`, if given, must be the round being played. */
export type Request<Type extends CommandType = CommandType> = {
  [Each in Type]: { type: Each; roundId?: number } & CommandFields[Each];
}[Type];

export type Command = Request & { id: string };

/** What each thing that can happen to a room carries, by its type. Only servers make these. */
export interface ActionFields {
  command: { keyHash: string; command: Command };
  /** A socket opens. An unknown key is seated if it brings a name. */
  connect: { keyHash: string; name?: string; server: string };
  /** The last socket of a seat on a server closes. */
  disconnect: { keyHash: string; server: string };
  /** Servers died, or this one was cut off: their sockets are gone, and all get time to return. */
  recover: { deadServers: string[] };
  /** A deadline may have passed. See `nextDeadline`. */
  tick: object;
  /** Answers `needsWord`. */
  deal: { pool: readonly Entry[]; fallback?: boolean };
  /** The host's list has been stored. */
  useList: { keyHash: string; id: string; size: number };
}

export type Action<Type extends keyof ActionFields = keyof ActionFields> = {
  [Each in Type]: { type: Each } & ActionFields[Each];
}[Type];
