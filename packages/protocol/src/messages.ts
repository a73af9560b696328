import type { ClaimView, Command, Language, Phase, RoundResult, SeatId } from '@forca/engine';
import type { Entry, Settings } from '@forca/engine';
import type { ChatCommand, ChatLine } from './chat.ts';
import type { Ack } from './codes.ts';
import type { Snapshot, Update } from './update.ts';

export const PROTOCOL_VERSION = 1;

/** The languages that the pages and the terminal are worded in. Words have languages of their own. */
export const LOCALES = ['pt', 'en', 'es'] as const;
export type Locale = (typeof LOCALES)[number];

/** Those of the first release, whose clients name none. */
export const FIRST_LANGUAGES: readonly string[] = ['pt', 'en', 'es'];

/** With no name, an unknown key is refused with `no-seat` instead of being seated. */
export interface Auth {
  protocol: typeof PROTOCOL_VERSION;
  key: string;
  name?: string;
  watch?: boolean;
  /** The word languages that the client can draw a keyboard for. By default `FIRST_LANGUAGES`. */
  languages?: readonly string[];
}

export interface Spelling {
  known: boolean;
  suggestions: string[];
}

/** What a word would earn its setter. Null where it has no par. */
export interface Worth {
  par: number | null;
}

/** Why the server is about to close a connection for good. */
export type Farewell = 'no-seat' | 'banned' | 'room-not-found' | 'damaged' | 'bad-protocol';

export interface ServerEvents {
  snapshot(snapshot: Snapshot): void;
  update(update: Update): void;
  /** New lines, oldest first. After a snapshot come the messages that the room has kept. */
  chat(lines: ChatLine[]): void;
  farewell(reason: Farewell): void;
}

export interface ClientEvents {
  command(command: Command | ChatCommand, answer: (ack: Ack) => void): void;
  sync(answer: (snapshot: Snapshot | Ack) => void): void;
  spell(word: string, answer: (spelling: Spelling | Ack) => void): void;
  worth(word: string, answer: (worth: Worth | Ack) => void): void;
}

/** `POST /api/rooms` */
export interface NewRoom extends WithPassword {
  key: string;
  name: string;
  settings?: Partial<Settings>;
}

/** `POST /api/challenges`. Sent again, it gives the same code. */
export interface NewChallenge extends Entry, WithPassword {
  key: string;
  name: string;
  language?: Language;
}

/** `POST /api/challenges/check`: what the sender of a word is told while typing it. */
export type WordCheck = Spelling & Worth;

/** `GET /api/rooms/:code` */
export interface RoomInfo {
  code: string;
  phase: Phase;
  /** Of the round under way, or else of the next. */
  mode: Settings['mode'];
  language: Language;
  hostName: string | null;
  /** Every seat, with bots and teams. */
  players: number;
  people: number;
  full: boolean;
  locked: boolean;
  classroom: boolean;
  /** It plays a lesson, and has a list of `RoomPupils`. */
  lesson?: true;
  drawing: Settings['drawing'];
  /** Those whom the game is waiting for. */
  awaited: { seat: SeatId; name: string }[];
  /** Of a challenge: its word's letters, and how many have played it to the end. */
  challenge?: { letters: number; finished: number };
  /** Seats that someone who lost their key may ask for. */
  claimable: { seat: SeatId; name: string }[];
}

/**
 * `POST /api/rooms/:code/claim`: where a key stands. Any key with a seat is `approved`. After a
 * request, `none` means that it was declined, or that the seat's holder is back.
 */
export type ClaimStatus =
  ({ status: 'waiting' } & ClaimView) | { status: 'approved' | 'banned' | 'none' };

/** `GET /api/rooms/:code/history` gives `{ rounds }`, oldest first. */
export interface HistoryRound extends RoundResult {
  /** Those who earned or lost any, the setter included. None while the room hides its ranking. */
  points: { name: string; points: number }[];
}

/** `GET /api/site` */
export interface SiteInfo {
  /** The operator's `--public-url`, ending in a slash. */
  publicUrl: string | null;
  /** Where this server is on its own network, for a host who opened `localhost`. */
  networkUrl: string | null;
  /** Whether rooms may draw words from Wiktionary. */
  wiktionary: boolean;
  /** The family filter holds in every room, whatever its host sets. */
  familyFilter: boolean;
  /** The operator's `--retention-days`, which shortens any lifetime that is longer. */
  retentionDays: number | null;
  /** How to reach the operator. */
  contact: string | null;
}

/** In the body that makes a room, challenge or lesson, for a server with `--create-password`. */
export interface WithPassword {
  password?: string;
}
