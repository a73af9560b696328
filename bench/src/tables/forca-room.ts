import type { Request, SeatId, Settings, View } from '@forca/engine';
import { applyUpdate, PROTOCOL_VERSION } from '@forca/protocol';
import type { Ack, Snapshot, Update } from '@forca/protocol';
import { newKey, post } from './forca-http.ts';
import { RawSocket } from './raw-socket.ts';

type OnUpdate = (player: number, update: Update) => void;

interface Player {
  socket: RawSocket;
  /** As long as our client's. */
  idPrefix: string;
  commands: number;
}

/** A Forca room and its players. Each checks that its updates leave no gap; the host keeps a view. */
export class ForcaRoom {
  readonly #players = new Map<SeatId, Player>();
  readonly #base: string;
  readonly #onUpdate: OnUpdate | undefined;
  #snapshot: Snapshot | undefined;
  #onView: (() => void) | undefined;
  code = '';

  constructor(base: string, onUpdate?: OnUpdate) {
    this.#base = base;
    this.#onUpdate = onUpdate;
  }

  get view(): View {
    if (!this.#snapshot) throw new Error('The room is not open');
    return this.#snapshot.view;
  }

  get seats(): SeatId[] {
    return [...this.#players.keys()];
  }

  /** Unless `settings` differ, the game draws English words, so that everybody guesses. */
  async open(players: number, settings: Partial<Settings> = {}): Promise<this> {
    const key = newKey();
    const room = {
      key,
      name: 'Player 0',
      settings: { setter: 'bank', language: 'en', ...settings },
    };
    this.code = (await post<{ code: string }>(`${this.#base}api/rooms`, room)).code;
    await this.#seat(0, key);
    await Promise.all(
      Array.from({ length: players - 1 }, (_, index) => this.#seat(index + 1, newKey())),
    );
    return this;
  }

  async send(seat: SeatId | null, request: Request): Promise<void> {
    const player = this.#playerAt(seat);
    const id = player.idPrefix + (player.commands++).toString(36);
    const ack = await player.socket.ask<Ack>('command', { ...request, id });
    if (!ack.ok) throw new Error(`${request.type} was refused with ${ack.code}`);
  }

  ask<Answer>(seat: SeatId | null, about: 'spell' | 'worth', word: string): Promise<Answer> {
    return this.#playerAt(seat).socket.ask(about, word);
  }

  /** Starts a game or ends a reveal, and lets `setWord` act for a setter, until there is a letter to guess. */
  async moveOn(setWord?: (room: ForcaRoom) => Promise<void>): Promise<void> {
    while (this.view.phase !== 'guessing') {
      const { phase, host } = this.view;
      if (phase === 'choosing') await setWord?.(this);
      else await this.send(host, { type: phase === 'reveal' ? 'next' : 'start' });
      await this.until((view) => view.phase !== phase);
    }
  }

  async until(holds: (view: View) => boolean): Promise<void> {
    while (!holds(this.view)) await new Promise<void>((resolve) => (this.#onView = resolve));
  }

  abandon(): void {
    for (const { socket } of this.#players.values()) socket.drop();
  }

  #playerAt(seat: SeatId | null): Player {
    const player = this.#players.get(seat ?? '');
    if (!player) throw new Error(`Nobody sits at ${seat}`);
    return player;
  }

  #seat(index: number, key: string): Promise<void> {
    return new Promise((seated) => {
      let version = 0;
      const onEvent = (name: string, news: Snapshot & Update): void => {
        if (name === 'snapshot') {
          version = news.version;
          if (index === 0) this.#snapshot = news;
          this.#players.set(news.view.you.seat ?? '', {
            socket,
            idPrefix: key.slice(0, 6),
            commands: 0,
          });
          return seated();
        }
        if (name !== 'update' || news[0] !== version)
          throw new Error(`Unexpected ${name} at version ${version}`);
        version = news[1];
        if (index === 0 && this.#snapshot) {
          this.#snapshot = applyUpdate(this.#snapshot, news);
          this.#onView?.();
        }
        this.#onUpdate?.(index, news);
      };
      const auth = { protocol: PROTOCOL_VERSION, key, name: `Player ${index}` };
      const socket = new RawSocket({ base: this.#base, query: `room=${this.code}`, auth, onEvent });
    });
  }
}
