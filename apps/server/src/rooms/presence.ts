import { LIMITS, refuse, seatByKey, type Action, type Refusal, type Room } from '@forca/engine';
import type { ErrorCode } from '@forca/protocol';

/** Who is connected to one room through this server, and whether the stored room agrees. */
export class Presence {
  readonly #server: string;
  /** Connections by key hash. Spectators are under null. */
  readonly #connections = new Map<string | null, number>();

  constructor(server: string) {
    this.#server = server;
  }

  /** Counts the connection even when it is one too many, so that every arrival has a departure. */
  arrive(keyHash: string | null): Refusal<ErrorCode> | undefined {
    const count = (this.#connections.get(keyHash) ?? 0) + 1;
    this.#connections.set(keyHash, count);
    if (keyHash === null) return count > LIMITS.spectators ? refuse('spectators-full') : undefined;
    return count > LIMITS.seatConnections ? refuse('too-many-tabs') : undefined;
  }

  /** Tells whether it was the key's last connection. */
  depart(keyHash: string | null): boolean {
    const count = (this.#connections.get(keyHash) ?? 1) - 1;
    if (count > 0) this.#connections.set(keyHash, count);
    else this.#connections.delete(keyHash);
    return count === 0;
  }

  /** Nobody is here, and the stored room knows it. */
  isEmptyIn(room: Room | undefined): boolean {
    if (this.#connections.size > 0) return false;
    return !room?.seats.some(({ servers }) => servers.includes(this.#server));
  }

  /** What would make the stored room agree with this server about a key. */
  correction(room: Room, keyHash: string): Action | undefined {
    const seat = seatByKey(room, keyHash);
    const here = this.#connections.has(keyHash);
    if (!seat || here === seat.servers.includes(this.#server)) return undefined;
    return { type: here ? 'connect' : 'disconnect', keyHash, server: this.#server };
  }
}
