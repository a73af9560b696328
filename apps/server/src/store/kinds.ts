// Every kind of stored document: its name, life, schema and migrations.
import { detailsOf, LIMITS, Match, type PlayerRecord, type SavedMatch } from '@forca/engine';
import type { SeatId } from '@forca/engine';
import { DEFAULT_LESSON_SETTINGS } from '@forca/protocol';
import type { ChatLine, HistoryRound, LessonPlan, LessonSettings } from '@forca/protocol';
import { lessonSettingsSchema } from '@forca/protocol/lesson-schemas';
import * as v from 'valibot';
import { DAY_MS } from '../clock.ts';
import type { Kind } from './collection.ts';
import { count, entries, entryFields, guessFields, mark, number } from './room-schema.ts';
import { playerFields, puzzleFields, resultFields, room, seatId, shape } from './room-schema.ts';
import { text, withDefaults } from './room-schema.ts';

export interface StoredLine extends ChatLine {
  /** The command's id, by which a resend is known. */
  id: string;
}

/** A word of a lesson, and the spelling that an edit gave it. */
export interface Correction {
  from: string;
  to: string;
}

/** The root of a lesson. The store cannot be searched, so this names all that belongs to it. */
export interface Lesson {
  keyHash: string;
  plan: string;
  attempts: string[];
  games: string[];
  renewedAt: number;
  /** Oldest first. Results keep the spelling that was played. */
  corrections?: Correction[];
  /** Deletion has begun. Nothing more is added, and only the teacher can finish it. */
  deleting?: true;
}

/** Everyone who sat in the room. One who did nothing in the round is `uncounted`. */
export interface GamePlayer extends PlayerRecord {
  team?: true;
}

export interface GameRound {
  id: number;
  word: string;
  players: GamePlayer[];
  /** Within its game, so it falls at a rematch. The first release kept neither this nor `at`. */
  number?: number;
  at?: number;
}

/** What was played in one live room of a lesson. */
export interface LessonGame {
  /** The room's code, which another room may have once this one has expired. */
  room: string;
  list: string;
  /** The lesson's code, which leads to the class's names. The first release did not keep it. */
  lesson?: string;
  rounds: GameRound[];
  /** By seat, the name that the teacher gave it in the report, or null once it is deleted. */
  names?: Record<SeatId, string | null>;
  /** The room was erased, and a copy that is still on its way is not wanted. */
  closed?: true;
}

export interface PlayedWord extends Omit<PlayerRecord, 'seat' | 'name' | 'bot' | 'uncounted'> {
  word: string;
  errors: number;
  /** When it ended. The first release kept no times. */
  at?: number;
}

/** One pupil's homework. */
export interface Attempt {
  name: string;
  settings: LessonSettings & { rounds: number };
  /** Results rather than moves, so that no later release of the rules changes them. */
  played: PlayedWord[];
  /** Each run plays the words that were missed in the one before it. */
  practice: PlayedWord[][];
  /** When it was begun, or last guessed at. */
  at?: number;
  /** The word on the board. Null between words, and at the end. */
  match: SavedMatch | null;
  /** How many of its guesses came before its hint. */
  hintAfter: number;
  /** Rises with each word and each guess. A command names the turn that it is meant for. */
  turn: number;
  /** Of the latest accepted commands, by which a resend is known. */
  commandIds: string[];
}

/** Format 1 was a room of one seat. */
function attemptFromRoom(older: unknown): Attempt {
  const { settings, seats, records, round, counts } = v.parse(room, older);
  const play = round?.play;
  const hintAfter = play?.feed.findIndex(({ kind }) => kind === 'hint') ?? -1;
  const guesses = play?.feed.flatMap((item) => ('text' in item ? item.text : [])) ?? [];
  return {
    name: seats[0]?.name ?? '',
    settings: {
      ...DEFAULT_LESSON_SETTINGS,
      ...v.parse(lessonSettingsSchema, settings),
      rounds: Number(settings.rounds),
    },
    played: records.flatMap(({ word, errors, players }) =>
      players.map(({ points, right, wrong, spellings, solved }) => ({
        word,
        errors,
        points,
        right,
        wrong,
        spellings,
        solved,
      })),
    ),
    match: play
      ? { ...play.puzzle, ...detailsOf(play), hintBought: hintAfter >= 0, guesses }
      : null,
    practice: [],
    hintAfter: Math.max(0, hintAfter),
    turn: counts.turns,
    commandIds: seats[0]?.commandIds.split(' ').filter(Boolean).map(decodeURIComponent) ?? [],
  };
}

const lessonSettings = withDefaults<LessonSettings>(
  lessonSettingsSchema.entries,
  DEFAULT_LESSON_SETTINGS,
);

const time = v.optional(number);
const played = v.array(shape<PlayedWord>({ ...guessFields, word: text, errors: count, at: time }));

const attempt = shape<Attempt>({
  name: text,
  settings: v.intersect([lessonSettings, v.object({ rounds: count })]),
  played,
  practice: v.optional(v.array(played), []),
  at: time,
  match: v.nullable(
    v.pipe(
      shape<SavedMatch>({
        ...puzzleFields,
        ...entryFields,
        hintBought: v.boolean(),
        guesses: v.array(text),
      }),
      // It throws if the moves cannot be played.
      v.transform((saved) => Match.restore(saved).save()),
    ),
  ),
  hintAfter: count,
  turn: count,
  commandIds: v.array(text),
});

/** The parts of a room or a lesson in use are renewed this often, so that use seldom costs a write. */
export const PART_RENEWAL_MS = DAY_MS;

const ROOM_LIFE_MS = LIMITS.idleRoomDays * DAY_MS;
const LESSON_LIFE_MS = LIMITS.idleLessonDays * DAY_MS;

// A write gives a room or a lesson a new life without renewing its parts, so they get longer.
const ofRoom = { lifeMs: ROOM_LIFE_MS, marginMs: PART_RENEWAL_MS };
const ofLesson = { lifeMs: LESSON_LIFE_MS, marginMs: 2 * PART_RENEWAL_MS, durable: true };

export const KINDS = {
  // Format 2 only adds to format 1, but a release that knows only that one could not play it.
  room: {
    name: 'room',
    lifeMs: ROOM_LIFE_MS,
    busy: true,
    watched: true,
    schema: room,
    migrations: [(older) => older],
  },
  list: { name: 'list', ...ofRoom, cached: true, schema: entries },
  chat: {
    name: 'chat',
    ...ofRoom,
    watched: true,
    schema: v.array(
      shape<StoredLine>({
        id: text,
        number: count,
        kind: v.picklist(['message', 'reaction']),
        seat: seatId,
        name: text,
        text,
      }),
    ),
  },
  history: {
    name: 'history',
    ...ofRoom,
    schema: v.array(
      shape<HistoryRound>({
        ...resultFields,
        points: v.array(v.strictObject({ name: text, points: number })),
      }),
    ),
  },

  lesson: {
    name: 'lesson',
    lifeMs: LESSON_LIFE_MS,
    marginMs: PART_RENEWAL_MS,
    durable: true,
    schema: shape<Lesson>({
      keyHash: text,
      plan: text,
      attempts: v.array(text),
      games: v.array(text),
      renewedAt: number,
      corrections: v.optional(v.array(shape<Correction>({ from: text, to: text }))),
      deleting: mark,
    }),
  },
  plan: {
    name: 'lesson-plan',
    ...ofLesson,
    cached: true,
    schema: shape<LessonPlan>({
      title: text,
      settings: lessonSettings,
      entries,
      names: v.optional(v.array(text)),
    }),
  },
  attempt: { name: 'lesson-attempt', ...ofLesson, schema: attempt, migrations: [attemptFromRoom] },
  assignment: { name: 'lesson-assignment', ...ofLesson, schema: entries },
  game: {
    name: 'lesson-game',
    ...ofLesson,
    cached: true,
    schema: shape<LessonGame>({
      room: text,
      list: text,
      lesson: v.optional(text),
      rounds: v.array(
        shape<GameRound>({
          id: count,
          word: text,
          players: v.array(shape<GamePlayer>({ ...playerFields, team: mark })),
          number: v.optional(count),
          at: time,
        }),
      ),
      names: v.optional(v.record(seatId, v.nullable(text))),
      closed: mark,
    }),
  },

  lease: { name: 'lease', lifeMs: 15_000, schema: v.strictObject({ until: number }) },
} satisfies Record<string, Kind<unknown>>;

/** Undefined for a key that this release does not know. */
export function kindOf(key: string): Kind<unknown> | undefined {
  return Object.values(KINDS).find(({ name }) => key.startsWith(`${name}:`));
}
