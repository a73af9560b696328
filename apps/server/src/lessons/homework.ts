import { accept, drawFresh, needsWord, refuse, viewOf } from '@forca/engine';
import type { Action, Entry, Room } from '@forca/engine';
import { roundsOf } from '@forca/protocol';
import type { Ack, AttemptReply, HomeworkCommand, LessonPlan } from '@forca/protocol';
import type { WordFilter } from '@forca/words/offensive';
import type { Clock } from '../clock.ts';
import { createScreenedRoom, screen } from '../rooms/family-filter.ts';
import { RoomQueue } from '../rooms/room-queue.ts';
import { newSeed } from '../tokens.ts';
import { Allowances } from './allowances.ts';
import { asHost } from './as-host.ts';
import type { LessonDocuments } from './documents.ts';
import type { OpenLesson, Outcome, Register } from './register.ts';

export interface HomeworkServices {
  documents: LessonDocuments;
  register: Register;
  filter: WordFilter;
  clock: Clock;
  rateLimit: boolean;
  onError(this: void, error: unknown): void;
}

function attemptId({ code }: OpenLesson, keyHash: string): string {
  return `${code}:${keyHash}`;
}

function assignmentFrom(plan: LessonPlan): Entry[] {
  const entries: Entry[] = [];
  let drawn: string[] = [];
  while (entries.length < roundsOf(plan)) {
    const draw = drawFresh(plan.entries, drawn, Math.random);
    if (!draw) break;
    entries.push(draw.entry);
    drawn = draw.drawn;
  }
  return entries;
}

/**
 * Attempts at a lesson. Each is a room of one seat, played through a room's queue, that no clock
 * ever ticks. Its finished rounds stay in it, where the report reads them.
 */
export class Homework {
  readonly #services: HomeworkServices;
  readonly #allowances: Allowances | undefined;

  constructor(services: HomeworkServices) {
    this.#services = services;
    if (services.rateLimit) this.#allowances = new Allowances(services.clock);
  }

  /** With a key that has begun already, it resumes that attempt. */
  async begin(lesson: OpenLesson, keyHash: string, name: string): Outcome<AttemptReply> {
    const { documents, register, filter, clock } = this.#services;
    const id = attemptId(lesson, keyHash);
    if (this.#isTooFast(id)) return refuse('rate-limited');
    const plan = await register.planOf(lesson);
    if (!plan.ok) return plan;
    const entries = assignmentFrom(plan.value);
    const settings = {
      ...plan.value.settings,
      mode: 'turns',
      setter: 'bank',
      rounds: entries.length,
      turnSeconds: 0,
      familyFilter: true,
    } as const;
    const lobby = createScreenedRoom(
      filter,
      { keyHash, name, settings, seed: newSeed() },
      clock.now(),
    );
    const attempt = lobby.ok ? asHost(lobby.value, 'start', clock.now()) : lobby;
    if (!attempt.ok) return attempt;

    await documents.assignments.write(id, 0, entries);
    await documents.attempts.write(id, 0, attempt.value);
    const listed = await register.add(lesson.code, 'attempts', id);
    if (listed.ok) return this.#step(id, keyHash);
    await this.remove(id);
    return listed;
  }

  /** Applies the command, if there is one, and deals the next word when it is due. */
  async play(
    lesson: OpenLesson,
    keyHash: string,
    command?: HomeworkCommand,
  ): Outcome<AttemptReply> {
    const id = attemptId(lesson, keyHash);
    return this.#isTooFast(id) ? refuse('rate-limited') : this.#step(id, keyHash, command);
  }

  async remove(id: string): Promise<void> {
    const { attempts, assignments } = this.#services.documents;
    await Promise.all([attempts.remove(id), assignments.remove(id)]);
  }

  #isTooFast(id: string): boolean {
    return this.#allowances?.take(id) === false;
  }

  async #step(id: string, keyHash: string, command?: HomeworkCommand): Outcome<AttemptReply> {
    const { documents, filter, clock, onError } = this.#services;
    const queue = new RoomQueue({
      code: id,
      rooms: documents.attempts,
      clock,
      veto: (room: Room, action: Action) => screen(filter, room, action),
      onChange: () => undefined,
      onError,
    });
    const ack = await (command
      ? queue.submit({ type: 'command', keyHash, command })
      : queue.confirm());
    const dealt = await this.#deal(id, queue);
    if (!dealt.ok) return dealt;
    const { room } = queue;
    if (room) return accept({ ack, view: viewOf(room, room.seats[0], clock.now()) });
    return ack.ok || ack.code === 'room-not-found' ? refuse('attempt-not-found') : ack;
  }

  async #deal(id: string, queue: RoomQueue): Promise<Ack> {
    if (!queue.room || !needsWord(queue.room)) return { ok: true };
    const pool = (await this.#services.documents.assignments.read(id))?.value;
    if (!pool) return refuse('attempt-not-found');
    return queue.submit((room) => (needsWord(room) ? { type: 'deal', pool } : undefined));
  }
}
