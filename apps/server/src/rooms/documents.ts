import { LIMITS, type Entry, type Room, type RoundRecord } from '@forca/engine';
import { DAY_MS, type Clock } from '../clock.ts';
import { Collection, type Kind } from '../store/collection.ts';
import type { Store } from '../store/store.ts';
import type { StoredLine } from './chat.ts';
import { History } from './history.ts';

export const ROOM_LIFE_MS = LIMITS.idleRoomDays * DAY_MS;

/** What belongs to a room is kept this often while the room is in use, and outlives it by as much. */
export const KEEPING_MS = DAY_MS;

/** A room, and what is too large to be written with it at every guess. */
export class RoomDocuments {
  readonly rooms: Collection<Room>;
  /** By the id in `room.list`. A list is never changed: a new one gets a new id. */
  readonly lists: Collection<Entry[]>;
  readonly chats: Collection<StoredLine[]>;
  readonly history: History;

  constructor(store: Store, clock: Clock) {
    const belonging = { lifeMs: ROOM_LIFE_MS + KEEPING_MS, migrations: [] };
    const collection = <Value>(name: string, kind?: Partial<Kind>): Collection<Value> =>
      new Collection({ name, ...belonging, ...kind }, store, clock);
    this.rooms = collection('room', { lifeMs: ROOM_LIFE_MS, busy: true });
    this.lists = collection('list');
    this.chats = collection('chat');
    this.history = new History(collection('history'));
  }

  /** A lesson's room can be erased while a round is on its way here, which must leave nothing. */
  async addToHistory(code: string, records: readonly RoundRecord[], room: Room): Promise<void> {
    await this.history.add(code, records);
    if (room.lesson !== null && !(await this.rooms.read(code)))
      await this.erase(code, room.counts.rounds);
  }

  /** Removes a room and whatever names its players. */
  async erase(code: string, lastRoundId: number): Promise<void> {
    await this.rooms.remove(code);
    await Promise.all([this.chats.remove(code), this.history.remove(code, lastRoundId)]);
  }

  async keepBelongings(code: string, room: Room): Promise<void> {
    await Promise.all([
      room.list && this.lists.keep(room.list.id),
      this.chats.keep(code),
      this.history.keep(code, room),
    ]);
  }
}
