import { lengthOf, LIMITS, normalise, refuse, revealsSecret } from '@forca/engine';
import type { Room, Seat, SeatId } from '@forca/engine';
import { latestLines, type Ack, type ChatCommand, type ChatLine } from '@forca/protocol';
import type { WordFilter } from '@forca/words/offensive';
import type { Clock } from '../clock.ts';
import type { Collection } from '../store/collection.ts';
import { TokenBucket } from '../token-bucket.ts';

export interface StoredLine extends ChatLine {
  /** The command's id, by which a resend is known. */
  id: string;
}

export interface ChatOptions {
  code: string;
  chats: Collection<StoredLine[]>;
  filter: WordFilter;
  clock: Clock;
  rateLimit: boolean;
  onLines(lines: ChatLine[]): void;
  onError(error: unknown): void;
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
  #writing: Promise<unknown> = Promise.resolve();
  readonly close: () => void;

  constructor(options: ChatOptions) {
    this.#options = options;
    this.close = options.chats.watch(options.code, (latest) => {
      if (latest) this.#hear(latest.value);
      else void this.refresh();
    });
  }

  /** For a newcomer. Reactions are of the moment, and are not told again. */
  get messages(): ChatLine[] {
    return (this.#lines ?? []).filter(({ kind }) => kind === 'message').map(publicLine);
  }

  async refresh(): Promise<void> {
    try {
      this.#hear((await this.#options.chats.read(this.#options.code))?.value ?? []);
    } catch (error) {
      this.#options.onError(error);
    }
  }

  async say(room: Room, seat: Seat, command: ChatCommand): Promise<Ack> {
    if (!room.settings.chat) return refuse('chat-off');
    const kind = command.type === 'chat' ? 'message' : 'reaction';
    let text = command.type === 'chat' ? normalise(command.text) : command.emoji;
    if (text === '' || lengthOf(text) > LIMITS.chatLength) return refuse('bad-chat');
    if (revealsSecret(room, seat, text)) return refuse('holds-secret');
    if (!this.#allows(seat.id)) return refuse('slow-down');
    if (room.settings.familyFilter) text = this.#options.filter.mask(text);

    const line = { id: command.id, kind, seat: seat.id, name: seat.name, text } as const;
    const written = this.#writing.then(() => this.#append(line));
    this.#writing = written;
    return written;
  }

  #allows(seat: SeatId): boolean {
    if (!this.#options.rateLimit) return true;
    const now = this.#options.clock.now();
    const allowances = (this.#seatAllowances ??= new Map<SeatId, TokenBucket>());
    const own =
      allowances.get(seat) ?? new TokenBucket(LIMITS.chatPerSeatPerSecond, LIMITS.chatSeatBurst);
    allowances.set(seat, own);
    return own.take(now) && this.#roomAllowance.take(now);
  }

  async #append(line: Omit<StoredLine, 'number'>): Promise<Ack> {
    try {
      const stored = await this.#options.chats.update(this.#options.code, (lines = []) => {
        if (lines.some(({ seat, id }) => seat === line.seat && id === line.id)) return lines;
        return latestLines([...lines, { ...line, number: (lines.at(-1)?.number ?? 0) + 1 }]);
      });
      this.#hear(stored ?? []);
      return { ok: true };
    } catch (error) {
      this.#options.onError(error);
      return refuse('retry');
    }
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
