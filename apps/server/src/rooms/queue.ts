import { LIMITS, nextDeadline, refuse, type Action, type Result, type Room } from '@forca/engine';
import { diff, type Ack, type ErrorCode } from '@forca/protocol';
import type { Clock } from '../clock.ts';
import { afterConflict, UnreadableError, WRITE_ATTEMPTS } from '../store/collection.ts';
import type { Collection, Versioned } from '../store/collection.ts';
import type { Change } from '../store/store.ts';

/** An action, or a function that decides on one from the room as it stands when its turn comes. */
export type Intent = Action | ((room: Room) => Action | undefined);

export type Absence = 'room-not-found' | 'damaged';

interface PendingAction {
  intent: Intent;
  answer(ack: Ack): void;
}

export interface QueueOptions {
  code: string;
  rooms: Collection<Room>;
  clock: Clock;
  /** The engine's, with what the server adds to the rules. */
  apply(room: Room, action: Action, now: number): Result<Room, ErrorCode>;
  /** What the server itself does next, without waiting for anything. It shares the write. */
  followUp(this: void, room: Room): Action | undefined;
  /** Called with each stored state, before anyone is answered, or with why there is none. */
  onChange(stored: Versioned<Room> | Absence): void;
  onError(error: unknown): void;
}

/** A smaller step of the clock is the rounding of its readings, or NTP's fine adjustment. */
const LEAST_JUMP_MS = 100;

const OK: Ack = { ok: true };

/** The authority over one room: applies all waiting actions, writes once, and only then answers. */
export class RoomQueue {
  readonly #options: QueueOptions;
  readonly #waiting: PendingAction[] = [];
  #draining: Promise<void> | undefined;
  #stored: Versioned<Room> | undefined;
  /** How far the wall clock was ahead of the steady one when `#stored` was made or came. */
  #clockOffset = 0;
  /** Whether `#stored` may be built on without reading first. */
  #trusted = false;
  /** The store failed, so players have lost time through no fault of theirs. */
  #interrupted = false;

  constructor(options: QueueOptions) {
    this.#options = options;
  }

  /** The latest state known to be stored. */
  get room(): Room | undefined {
    return this.#stored?.value;
  }

  /** When the room next needs a `tick`, on the steady clock. */
  get tickAt(): number {
    return ((this.room && nextDeadline(this.room)) ?? Infinity) - this.#clockOffset;
  }

  /** The store has failed and not answered since, so it may hold a write that `room` lacks. */
  get unsure(): boolean {
    return this.#stored !== undefined && this.#interrupted && !this.#trusted;
  }

  submit(intent: Intent): Promise<Ack> {
    if (this.#waiting.length >= LIMITS.roomQueue) return Promise.resolve(refuse('retry'));
    return new Promise((answer) => {
      this.#waiting.push({ intent, answer });
      this.#draining ??= this.#drain();
    });
  }

  /** Resolves once everything before it is answered and `room` is what the store holds. */
  confirm(): Promise<Ack> {
    return this.submit(() => undefined);
  }

  /** Like `confirm`, but asks even a store that nobody else writes to. */
  reload(): Promise<Ack> {
    this.#trusted = false;
    return this.confirm();
  }

  /** Resolves when nothing is waiting. */
  async idle(): Promise<void> {
    await this.#draining;
  }

  /** Takes in a state that is known to be stored, unless a later one is known already. */
  adopt(stored: Versioned<Room>, clockOffset?: number): void {
    if (this.#stored && stored.version > this.#stored.version) this.#show(stored, clockOffset);
  }

  /** Takes in another server's write, or asks the store if that is not enough. */
  hear(change?: Change): void {
    const latest = change && this.#options.rooms.after(this.#stored, change);
    if (latest) this.adopt(latest);
    else void this.confirm();
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      const pending = this.#waiting.splice(0);
      let acks: Ack[] | Ack;
      try {
        acks = await this.#commit(pending);
      } catch (error) {
        acks = this.#fail(error);
      }
      pending.forEach((each, index) =>
        each.answer(Array.isArray(acks) ? (acks[index] as Ack) : acks),
      );
    }
    this.#draining = undefined;
  }

  /** An answer for each action, or one for all. */
  async #commit(pending: PendingAction[]): Promise<Ack[] | Ack> {
    const { code, rooms } = this.#options;
    const erasing = pending.some(({ intent }) => 'type' in intent && intent.type === 'forget');
    for (let attempt = 0; attempt < WRITE_ATTEMPTS; attempt++) {
      const fresh = !this.#trusted;
      if (fresh) await this.#read();
      const before = this.#stored;
      if (!before) return refuse('room-not-found');

      const offset = this.#offsetNow();
      const { room, acks } = this.#play(before.value, pending, this.#clockOffset - offset);
      if (room === before.value) {
        // No write will check these answers, and another server may have moved the room on.
        if (fresh || !rooms.shared) return acks;
      } else {
        const written = await rooms.writeOver(code, before, room, { erasing });
        if (written) {
          this.#interrupted = false;
          this.adopt(written, offset);
          return acks;
        }
        await afterConflict(attempt);
      }
      this.#trusted = false;
    }
    return refuse('retry');
  }

  #play(before: Room, pending: PendingAction[], setBackMs: number): { room: Room; acks: Ack[] } {
    let room = before;
    const now = this.#options.clock.now();
    const run = (intent: Intent): Ack => {
      try {
        const action = typeof intent === 'function' ? intent(room) : intent;
        if (!action) return OK;
        const result = this.#options.apply(room, action, now);
        if (!result.ok) return result;
        room = result.value;
        return OK;
      } catch (error) {
        // A fault in the rules must not take the rest of the batch with it.
        this.#options.onError(error);
        return refuse('not-allowed');
      }
    };
    if (setBackMs >= LEAST_JUMP_MS) run({ type: 'tick', setBackMs });
    if (this.#interrupted) run({ type: 'recover', deadServers: [] });
    const acks = pending.map(({ intent }) => run(intent));
    if (room !== before) run(this.#options.followUp);
    return { room, acks };
  }

  async #read(): Promise<void> {
    if (await this.#isCurrent()) {
      this.#trusted = true;
      return;
    }
    const known = this.#stored;
    const stored = await this.#options.rooms.read(this.#options.code);
    this.#trusted = stored !== undefined;
    // The store's word stands even if it went back, unless news overtook this read.
    if (stored && this.#stored !== known) this.adopt(stored);
    // After a failover, a version that went back may have come again with other contents.
    else if (diff(known, stored) !== undefined) this.#show(stored ?? 'room-not-found');
  }

  /** Whether the store has the room's stamp, as it was on asking or is after news that came since. */
  async #isCurrent(): Promise<boolean> {
    const known = this.#stored?.stamp;
    if (known === undefined) return false;
    const stamp = await this.#options.rooms.stampOf(this.#options.code);
    return stamp !== undefined && (stamp === known || stamp === this.#stored?.stamp);
  }

  #show(stored: Versioned<Room> | Absence, clockOffset = this.#offsetNow()): void {
    this.#stored = typeof stored === 'string' ? undefined : stored;
    this.#clockOffset = clockOffset;
    this.#options.onChange(stored);
  }

  #offsetNow(): number {
    return this.#options.clock.now() - Math.floor(this.#options.clock.steady());
  }

  #fail(error: unknown): Ack {
    this.#trusted = false;
    if (error instanceof UnreadableError) {
      if (error.code === 'damaged') this.#show('damaged');
      return refuse(error.code);
    }
    this.#interrupted = true;
    this.#options.onError(error);
    return refuse('retry');
  }
}
