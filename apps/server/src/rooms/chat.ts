import { lengthOf, LIMITS, normalise, refuse, revealsSecret } from '@forca/engine';
import type { Room, Seat, SeatId } from '@forca/engine';
import { latestLines, type Ack, type ChatCommand, type ChatLine } from '@forca/protocol';
import type { WordFilter } from '@forca/words/offensive';
import type { Clock } from '../clock.ts';
import { TokenBucket } from '../rate-limits.ts';
import { skipDamaged, UnreadableError, type Collection } from '../store/collection.ts';
import type { StoredLine } from '../store/kinds.ts';
import { NO_DOCUMENT } from '../store/store.ts';

export interface ChatOptions {
  code: string;
  chats: Collection<StoredLine[]>;
  filter: WordFilter;
  clock: Clock;
  rateLimit: boolean;
  onLines(lines: ChatLine[]): void;
  onError(this: void, error: unknown): void;
}

function publicLine({ number, kind, seat, name, text }: StoredLine): ChatLine {
  return { number, kind, seat, name, text };
}

/** One room's messages and reactions. Like a guess, a line is stored before anyone hears it. */
export class Chat {
  readonly #options: ChatOptions;
  readonly #roomAllowance = new TokenBucket(LIMITS.chatPerRoomPerSecond, LIMITS.chatRoomBurst);
  #seatAllowances: Map<SeatId, TokenBucket> | undefined;
  /** Undefined until the store has been read. */
  #lines: StoredLine[] | undefined;
  /** Of the lines that were last read. */
  #stamp: string | undefined;
  #writing: Promise<unknown> = Promise.resolve();
  readonly close: () => void;

  constructor(options: ChatOptions) {
    this.#options = options;
    this.close = options.chats.watch(options.code, () => void this.refresh());
  }

  /** For a newcomer. Reactions are of the moment, and are not told again. */
  get messages(): ChatLine[] {
    return (this.#lines ?? []).filter(({ kind }) => kind === 'message').map(publicLine);
  }

  async refresh(): Promise<void> {
    const { chats, code, onError } = this.#options;
    try {
      if (this.#stamp !== undefined && (await chats.stampOf(code)) === this.#stamp) return;
      const stored = await chats.read(code).catch(skipDamaged);
      this.#stamp = stored ? stored.stamp : NO_DOCUMENT;
      this.#hear(stored?.value ?? []);
    } catch (error) {
      onError(error);
    }
  }

  /** A line that is stored already is never refused, whatever has changed since it was first sent. */
  async say(room: Room, seat: Seat, command: ChatCommand): Promise<Ack> {
    const { chats, code, filter, onError } = this.#options;
    const isResent = (line: StoredLine): boolean => line.seat === seat.id && line.id === command.id;
    if (this.#lines?.some(isResent)) return { ok: true };
    const kind = command.type === 'chat' ? 'message' : 'reaction';
    const typed = command.type === 'chat' ? normalise(command.text) : command.emoji;
    const refusal = this.#whyNot(room, seat, typed);
    try {
      if (refusal) {
        // Its first copy may be on its way to the store, or have gone through another server.
        await this.#writing;
        const lines = (await chats.read(code))?.value ?? [];
        this.#hear(lines);
        return lines.some(isResent) ? { ok: true } : refusal;
      }
      const text = room.settings.familyFilter ? filter.mask(typed) : typed;
      const line = { id: command.id, kind, seat: seat.id, name: seat.name, text } as const;
      const append = (lines: StoredLine[] = []): StoredLine[] =>
        lines.some(isResent)
          ? lines
          : latestLines([...lines, { ...line, number: (lines.at(-1)?.number ?? 0) + 1 }]);
      const written = this.#writing.then(() => chats.update(code, append));
      this.#writing = written.catch(() => undefined);
      this.#hear((await written) ?? []);
      return { ok: true };
    } catch (error) {
      if (error instanceof UnreadableError) return refuse(error.code);
      onError(error);
      return refuse('retry');
    }
  }

  #whyNot(room: Room, seat: Seat, text: string): Ack | undefined {
    if (!room.settings.chat) return refuse('chat-off');
    if (text === '' || lengthOf(text) > LIMITS.chatLength) return refuse('bad-chat');
    if (revealsSecret(room, seat, text)) return refuse('holds-secret');
    return this.#allows(seat.id) ? undefined : refuse('slow-down');
  }

  #allows(seat: SeatId): boolean {
    if (!this.#options.rateLimit) return true;
    const now = this.#options.clock.steady();
    const allowances = (this.#seatAllowances ??= new Map<SeatId, TokenBucket>());
    const own =
      allowances.get(seat) ?? new TokenBucket(LIMITS.chatPerSeatPerSecond, LIMITS.chatSeatBurst);
    allowances.set(seat, own);
    return own.take(now) && this.#roomAllowance.take(now);
  }

  #hear(lines: StoredLine[]): void {
    const first = this.#lines === undefined;
    const heard = this.#lines?.at(-1)?.number ?? 0;
    const news = lines.filter(({ number }) => number > heard);
    if (first || news.length > 0) this.#lines = lines;
    const told = first ? this.messages : news.map(publicLine);
    if (told.length > 0) this.#options.onLines(told);
  }
}
