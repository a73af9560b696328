import { LIMITS, type Entry, type Room, type RoundRecord } from '@forca/engine';
import { DAY_MS, type Clock } from '../clock.ts';
import { Collection } from '../store/collection.ts';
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
    const collection = <Value>(
      name: string,
      lifeMs = ROOM_LIFE_MS + KEEPING_MS,
    ): Collection<Value> => new Collection({ name, lifeMs, migrations: [] }, store, clock);
    this.rooms = collection('room', ROOM_LIFE_MS);
    this.lists = collection('list');
    this.chats = collection('chat');
    this.history = new History(collection('history'));
  }

  /** A lesson's room can be erased while a round is on its way here, which must leave nothing. */
  async addToHistory(code: string, record: RoundRecord, room: Room): Promise<void> {
    await this.history.add(code, record);
    if (room.lesson !== null && !(await this.rooms.read(code))) await this.erase(code, record.id);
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
