import { LIMITS, type Entry, type Room } from '@forca/engine';
import { DAY_MS, type Clock } from '../clock.ts';
import { Collection } from '../store/collection.ts';
import type { Store } from '../store/store.ts';

export const ROOM_LIFE_MS = LIMITS.idleRoomDays * DAY_MS;

/** What belongs to a room is kept this often while the room is in use, and outlives it by as much. */
export const KEEPING_MS = DAY_MS;

/** A room, and what is too large to be written with it at every guess. */
export class RoomDocuments {
  readonly rooms: Collection<Room>;
  /** By the id in `room.list`. A list is never changed: a new one gets a new id. */
  readonly lists: Collection<Entry[]>;

  constructor(store: Store, clock: Clock) {
    const lifeMs = ROOM_LIFE_MS + KEEPING_MS;
    this.rooms = new Collection(
      { name: 'room', lifeMs: ROOM_LIFE_MS, migrations: [] },
      store,
      clock,
    );
    this.lists = new Collection({ name: 'list', lifeMs, migrations: [] }, store, clock);
  }

  async keepBelongings(room: Room): Promise<void> {
    if (room.list) await this.lists.keep(room.list.id);
  }
}
