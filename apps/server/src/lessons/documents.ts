import { LIMITS, type Entry, type PlayerRecord, type Room } from '@forca/engine';
import type { LessonPlan } from '@forca/protocol';
import { DAY_MS, type Clock } from '../clock.ts';
import { Collection } from '../store/collection.ts';
import type { Store } from '../store/store.ts';

/** A lesson in use is renewed this often, so that using it seldom costs a write. */
export const RENEWAL_MS = DAY_MS;

const LESSON_LIFE_MS = LIMITS.idleLessonDays * DAY_MS + RENEWAL_MS;

/** The root of a lesson. The store cannot be searched, so this names all that belongs to it. */
export interface Lesson {
  keyHash: string;
  plan: string;
  attempts: string[];
  games: string[];
  renewedAt: number;
  /** Deletion has begun. Nothing more is added, and only the teacher can finish it. */
  deleting?: true;
}

export interface GameRound {
  id: number;
  word: string;
  players: PlayerRecord[];
}

/** What was played in one live room. */
export interface Game {
  /** The room's code, which another room may have once this one has expired. */
  room: string;
  list: string;
  rounds: GameRound[];
  /** The room was erased, and a copy that is still on its way is not wanted. */
  closed?: true;
}

export class LessonDocuments {
  /** By code. */
  readonly lessons: Collection<Lesson>;
  readonly plans: Collection<LessonPlan>;
  /** An attempt is a room of one seat. It is stored apart from rooms, where no socket finds it. */
  readonly attempts: Collection<Room>;
  /** The words that an attempt was set, by its id. Editing the lesson leaves them alone. */
  readonly assignments: Collection<Entry[]>;
  /** By the id in `room.lesson`. */
  readonly games: Collection<Game>;

  constructor(store: Store, clock: Clock) {
    // Any write gives a lesson a new life without renewing its parts, so they get a day more.
    const collection = <Value>(
      name: string,
      lifeMs = LESSON_LIFE_MS + RENEWAL_MS,
    ): Collection<Value> =>
      new Collection({ name, lifeMs, durable: true, migrations: [] }, store, clock);
    this.lessons = collection('lesson', LESSON_LIFE_MS);
    this.plans = collection('lesson-plan');
    this.attempts = collection('lesson-attempt');
    this.assignments = collection('lesson-assignment');
    this.games = collection('lesson-game');
  }

  /** Does the same to every part of a lesson. */
  async forParts(lesson: Lesson, action: 'keep' | 'remove'): Promise<void> {
    await Promise.all([
      this.plans[action](lesson.plan),
      ...lesson.games.map((id) => this.games[action](id)),
      ...lesson.attempts.flatMap((id) => [this.attempts[action](id), this.assignments[action](id)]),
    ]);
  }
}
