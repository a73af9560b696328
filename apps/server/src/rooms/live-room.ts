import { refuse, seatByKey, type Action, type Room } from '@forca/engine';
import type { Ack, ChatCommand } from '@forca/protocol';
import { Alarm, type Clock } from '../clock.ts';
import { UnreadableError, type Versioned } from '../store/collection.ts';
import { KINDS, PART_RENEWAL_MS } from '../store/kinds.ts';
import type { Leases } from '../store/leases.ts';
import { Broadcaster, type Send } from './broadcast.ts';
import { Chat } from './chat.ts';
import type { RoomDocuments } from './documents.ts';
import { applyFiltered, type FilterPolicy } from './family-filter.ts';
import { JobRunner, type JobSource } from './jobs/runner.ts';
import { Presence } from './presence.ts';
import { RoomQueue, type Absence, type QueueOptions } from './queue.ts';

/** How soon a deadline is tried again when the store did not take it. */
const RETRY_MS = 1000;

export interface RoomServices extends FilterPolicy {
  documents: RoomDocuments;
  leases: Leases;
  clock: Clock;
  send: Send;
  rateLimit: boolean;
  followUp: QueueOptions['followUp'];
  jobSources: JobSource[];
  onError(this: void, error: unknown): void;
}

/** A room that this server is serving: its queue, its broadcaster, its deadlines and who is here. */
export class LiveRoom {
  readonly queue: RoomQueue;
  readonly broadcaster: Broadcaster;
  readonly chat: Chat;
  readonly #code: string;
  readonly #services: RoomServices;
  readonly #alarm: Alarm;
  readonly #jobs: JobRunner;
  readonly #unwatch: () => void;
  readonly #presence: Presence;
  /** Calls of `act` under way. */
  #pendingActions = 0;
  #opening: Promise<Ack> | undefined;
  /** Deadlines and jobs wait until the room has recovered from whatever happened to it. */
  #running = false;
  #closed = false;
  /** Something has failed since the last review. */
  #reviewOwed = false;
  #changedAt = 0;
  #renewedAt = -Infinity;

  constructor(code: string, services: RoomServices) {
    const { documents, clock, send, followUp, jobSources, filter, rateLimit } = services;
    const onError = (error: unknown): void => {
      this.#reviewOwed = true;
      services.onError(error);
    };
    this.#code = code;
    this.#services = services;
    this.#presence = new Presence(services.leases.server);
    this.broadcaster = new Broadcaster({
      clock,
      send,
      onError(error) {
        onError(new UnreadableError('damaged', `${KINDS.room.name}:${code}`));
        onError(error);
      },
    });
    this.#alarm = new Alarm(clock, () => void this.#tick());
    const onChange = (stored: Versioned<Room> | Absence): void => {
      this.#changedAt = clock.now();
      this.broadcaster.show(stored);
      this.#scheduleWork();
    };
    const apply = applyFiltered.bind(null, services);
    const { rooms } = documents;
    this.queue = new RoomQueue({ code, rooms, clock, apply, followUp, onChange, onError });
    const onLines = this.broadcaster.sendChat.bind(this.broadcaster);
    this.chat = new Chat({
      code,
      chats: documents.chats,
      filter,
      clock,
      rateLimit,
      onLines,
      onError,
    });
    this.#jobs = new JobRunner({ code, sources: jobSources, queue: this.queue, onError });
    this.#unwatch = rooms.watch(code, (change) => this.queue.hear(change));
  }

  /** Whether the room can leave memory: nobody is here, and the store knows it. */
  get isUnused(): boolean {
    const busy =
      this.#pendingActions > 0 || !this.#jobs.idle || (this.#running && this.queue.unsure);
    return !busy && this.#presence.isEmptyIn(this.queue.room);
  }

  /** Starts a visit, as a seat or with a null key as a spectator. `leave` ends it, even a refused one. */
  async enter(keyHash: string | null, name?: string): Promise<Ack> {
    const opened = this.#presence.arrive(keyHash) ?? (await (this.#opening ??= this.#open()));
    if (!opened.ok) return opened;
    if (keyHash === null) return this.queue.confirm();
    const { server } = this.#services.leases;
    return this.queue.submit({ type: 'connect', keyHash, name, server });
  }

  async leave(keyHash: string | null): Promise<void> {
    const last = this.#presence.depart(keyHash);
    if (last && keyHash !== null && this.#running) await this.#correctPresence(keyHash);
  }

  /** One action from someone who holds no connection. */
  async act(action: Action): Promise<Ack> {
    this.#pendingActions++;
    try {
      const opened = await (this.#opening ??= this.#open());
      return opened.ok ? await this.queue.submit(action) : opened;
    } finally {
      this.#pendingActions--;
    }
  }

  async say(keyHash: string, command: ChatCommand): Promise<Ack> {
    const ack = await this.queue.confirm();
    const { room } = this.queue;
    if (!ack.ok || !room) return ack;
    const seat = seatByKey(room, keyHash);
    return seat ? this.chat.say(room, seat, command) : refuse('no-seat');
  }

  /** On a store of its own, a server misses nothing unless something fails or grows old. */
  get needsReview(): boolean {
    const { documents, clock } = this.#services;
    const oldAt = Math.min(
      this.#renewedAt + PART_RENEWAL_MS,
      this.#changedAt + documents.rooms.lifeMs,
    );
    return documents.rooms.shared || this.#reviewOwed || clock.now() >= oldAt;
  }

  /** Catches up with what no event tells of: a lost announcement, a dead server, a failed write. */
  async review(): Promise<void> {
    if (!this.#running) return;
    this.#reviewOwed = false;
    const { documents, clock } = this.#services;
    const expired = clock.now() >= this.#changedAt + documents.rooms.lifeMs;
    const mayDiffer = documents.rooms.shared || this.queue.unsure || expired;
    if (mayDiffer && !(await this.queue.reload()).ok) return;
    await Promise.all([this.#recover(), mayDiffer && this.chat.refresh()]);
    this.#scheduleWork();
  }

  /** Stops all activity, once what is in the queue has been answered. Presence is left as it is. */
  async close(): Promise<void> {
    this.#running = false;
    this.#closed = true;
    this.#alarm.stop();
    this.#unwatch();
    this.chat.close();
    await this.queue.idle();
  }

  async #open(): Promise<Ack> {
    let ack = await this.queue.confirm();
    if (ack.ok) ack = await this.#recover();
    if (ack.ok) ack = await this.#passTime();
    if (ack.ok) await this.chat.refresh();
    this.#running = ack.ok && !this.#closed;
    if (ack.ok) this.#scheduleWork();
    else this.#opening = undefined;
    return ack;
  }

  async #recover(): Promise<Ack> {
    const { leases, documents, clock } = this.#services;
    const { room } = this.queue;
    if (!room) return refuse('room-not-found');
    if (clock.now() >= this.#renewedAt + PART_RENEWAL_MS) {
      await documents.renewParts(this.#code, room).then(
        () => (this.#renewedAt = clock.now()),
        (error: unknown) => this.#services.onError(error),
      );
    }
    const deadServers = await leases.deadAmong(room.seats.flatMap(({ servers }) => servers));
    if (deadServers.length > 0) {
      const ack = await this.queue.submit({ type: 'recover', deadServers });
      if (!ack.ok) return ack;
    }
    if (this.#running) {
      const keys = room.seats.flatMap(({ keyHash }) => keyHash ?? []);
      const wrong = keys.filter((keyHash) => this.#presence.correction(room, keyHash));
      await Promise.all(wrong.map((keyHash) => this.#correctPresence(keyHash)));
    }
    return { ok: true };
  }

  async #correctPresence(keyHash: string): Promise<void> {
    const ack = await this.queue.submit((room) => this.#presence.correction(room, keyHash));
    if (!ack.ok) this.#reviewOwed = true;
  }

  #scheduleWork(): void {
    const { room } = this.queue;
    if (!room || !this.#running) return;
    this.#alarm.ringBy(this.queue.tickAt);
    this.#jobs.start(room);
  }

  #passTime(): Promise<Ack> {
    return this.queue.submit({ type: 'tick' });
  }

  async #tick(): Promise<void> {
    const ack = await this.#passTime();
    if (ack.ok) this.#scheduleWork();
    else if (this.#running) this.#alarm.ringBy(this.#services.clock.steady() + RETRY_MS);
  }
}
