import { setImmediate as breathe } from 'node:timers/promises';
import { accept, isOnline, refuse, seatById, skeletonOf } from '@forca/engine';
import type { Room, SeatId } from '@forca/engine';
import type { LessonReport } from '@forca/protocol';
import { finishedRounds } from './as-host.ts';
import type { Game, LessonDocuments } from './documents.ts';
import type { Homework } from './homework.ts';
import { withRounds, type LiveGame, type LiveGames } from './live-games.ts';
import type { OpenLesson, Outcome, Register } from './register.ts';
import { Tally } from './tally.ts';

export interface ResultServices {
  documents: LessonDocuments;
  register: Register;
  homework: Homework;
  games: LiveGames;
}

/** Attempts read in one turn of the event loop, which rooms are waiting for. */
const SLICE = 10;

/** The name that each seat had last, since the host may rename a pupil between rounds. */
function namesIn({ rounds }: Game, live?: Room): Map<SeatId, string> {
  const played = rounds.flatMap(({ players }) => players);
  const seated = live?.seats.filter(({ id }) => id !== live.owner) ?? [];
  return new Map([
    ...played.map(({ seat, name }) => [seat, name] as const),
    ...seated.map(({ id, name }) => [id, name] as const),
  ]);
}

function isBeingPlayed(room: Room | undefined): boolean {
  const teacher = room?.round && seatById(room, room.owner);
  return !!teacher && isOnline(teacher);
}

/** Reads and deletes what was played of a lesson. Names that look alike are one pupil. */
export class Results {
  readonly #services: ResultServices;

  constructor(services: ResultServices) {
    this.#services = services;
  }

  async report(lesson: OpenLesson): Promise<LessonReport> {
    const tally = new Tally();
    for await (const stored of this.#games(lesson.games)) {
      const game = withRounds(stored, stored.live ? finishedRounds(stored.live) : []);
      tally.addGame(game.rounds, namesIn(game));
    }
    for await (const { name, attempt } of this.#attempts(lesson)) {
      tally.addAttempt(name, Number(attempt.settings.rounds), finishedRounds(attempt));
    }
    return tally.report();
  }

  /**
   * A room holds names in many places, so the rooms that the pupil sat in are erased whole. Each
   * game changes after its room is gone: until then the pupil is in the report, to be deleted again.
   */
  async deletePupil(lesson: OpenLesson, name: string): Outcome<object> {
    const { documents, register, homework, games } = this.#services;
    const isPupil = (other: string): boolean => skeletonOf(other) === skeletonOf(name);
    const attended: [LiveGame, SeatId[]][] = [];
    for await (const game of this.#games(lesson.games)) {
      const names = [...namesIn(game), ...namesIn(game, game.live)];
      const seats = names.flatMap(([seat, other]) => (isPupil(other) ? seat : []));
      if (seats.length > 0) attended.push([game, seats]);
    }
    if (attended.some(([{ live }]) => isBeingPlayed(live))) return refuse('game-running');

    for (const [game, seats] of attended) {
      await games.eraseRoom(game);
      const without = (before: Game): Game => ({
        ...before,
        closed: true,
        rounds: before.rounds.map((round) => ({
          ...round,
          players: round.players.filter(({ seat }) => !seats.includes(seat)),
        })),
      });
      await documents.games.update(game.id, (it) => it && without(it), { erasing: true });
    }
    const ids: string[] = [];
    for await (const { id, name } of this.#attempts(lesson)) if (isPupil(name)) ids.push(id);
    await Promise.all(ids.map((id) => homework.remove(id)));
    await register.dropAttempts(lesson.code, ids);
    return accept({});
  }

  /** The root goes last, so that a deletion that was cut short can be finished. */
  async deleteLesson(code: string): Promise<void> {
    const { documents, register, games } = this.#services;
    const lesson = await register.beginDeleting(code);
    if (!lesson) return;
    for await (const game of this.#games(lesson.games)) await games.eraseRoom(game);
    await documents.forParts(lesson, 'remove');
    await documents.lessons.remove(code);
  }

  async *#games(ids: readonly string[]): AsyncGenerator<LiveGame> {
    for (const id of ids) {
      const game = await this.#services.games.read(id);
      if (game) yield game;
      await breathe();
    }
  }

  async *#attempts(
    lesson: OpenLesson,
  ): AsyncGenerator<{ id: string; name: string; attempt: Room }> {
    const { attempts } = this.#services.documents;
    for (let start = 0; start < lesson.attempts.length; start += SLICE) {
      const ids = lesson.attempts.slice(start, start + SLICE);
      const stored = await Promise.all(ids.map((id) => attempts.read(id)));
      for (const [index, id] of ids.entries()) {
        const attempt = stored[index]?.value;
        if (attempt) yield { id, name: attempt.seats[0]?.name ?? '', attempt };
      }
      await breathe();
    }
  }
}
