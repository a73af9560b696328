import { setImmediate as nextLoopTurn, setTimeout as pause } from 'node:timers/promises';
import { accept, refuse, type Result } from '@forca/engine';
import { LRUCache } from 'lru-cache';
import * as v from 'valibot';
import { DAY_MS, type Clock } from '../clock.ts';
import { OneAtATime } from '../pacing.ts';
import { newId } from '../tokens.ts';
import { contentsOf, patched } from './patches.ts';
import type { Change, NewVersion, Store, Stored, Watcher } from './store.ts';

/** How one kind of document is named, kept and read. */
export interface Kind<Value> {
  /** A document's key is `name:id`. */
  name: string;
  /** Counted from the last write. The operator may shorten it. */
  lifeMs: number;
  /** Added to the life, for a kind that is not written at each use. */
  marginMs?: number;
  durable?: boolean;
  /** Changed a little at a time and often, by a writer that never alters a value it has written. */
  busy?: boolean;
  /** Held in memory by servers, which check their copies by a stamp. A busy kind must be. */
  watched?: boolean;
  /** Large, and read far more often than written, by readers that never alter what they read. */
  cached?: boolean;
  /** Of today's format. It gives the default of a field that older documents lack. */
  schema: v.GenericSchema<unknown, Value>;
  /** The first leads from format 1 to 2, and so on. Today's format is the one after the last. */
  migrations?: readonly ((older: never) => unknown)[];
}

export interface Storage {
  store: Store;
  clock: Clock;
  /** Shortens the life of any kind that has a longer one. */
  retentionDays?: number;
  /** Hears of each unreadable document as it is met. */
  onError(this: void, error: unknown): void;
}

/** How long a document lasts from its last write. */
export function lifeOf(kind: Kind<unknown>, { retentionDays = Infinity }: Storage): number {
  return Math.min(kind.lifeMs, retentionDays * DAY_MS) + (kind.marginMs ?? 0);
}

export interface Versioned<Value> {
  version: number;
  value: Value;
  /** Of a watched kind on a shared store, unless a restore or an earlier release wrote it last. */
  stamp?: string;
  /** Of a busy kind, the JSON that patches lead from. It lacks the defaults that `value` was given. */
  document?: object;
}

type WriteOptions = Pick<NewVersion, 'erasing'>;

type Unreadable = 'damaged' | 'newer-format';

/** The document is left as it is. The message names its key alone, since the rest may be secret. */
export class UnreadableError extends Error {
  readonly code: Unreadable;

  constructor(code: Unreadable, key: string) {
    super(`The stored document ${key} ${code === 'damaged' ? 'is damaged' : 'has a newer format'}`);
    this.code = code;
  }
}

/** For `catch`, where the work can go on without a damaged document. */
export function skipDamaged(error: unknown): undefined {
  if (!(error instanceof UnreadableError && error.code === 'damaged')) throw error;
}

const envelope = v.strictObject({
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  value: v.unknown(),
});

/** Brings a document up to today's format and checks it. */
function check<Value>(kind: Kind<Value>, document: unknown): Result<Value, Unreadable> {
  const { schema, migrations = [] } = kind;
  try {
    if ((document as { format: number }).format > migrations.length + 1)
      return refuse('newer-format');
    const { format, value } = v.parse(envelope, document);
    const latest = migrations
      .slice(format - 1)
      .reduce((older, step) => step(older as never), value);
    return accept(v.parse(schema, latest, { abortEarly: true }));
  } catch {
    // Not passed on, because the parser's messages quote the text.
    return refuse('damaged');
  }
}

function parse(body: string): object | undefined {
  try {
    return JSON.parse(body) as object;
  } catch {
    return undefined;
  }
}

/** The value in a stored body. */
export function decode<Value>(kind: Kind<Value>, body: string): Result<Value, Unreadable> {
  return check(kind, parse(body));
}

/** Sizes are lengths of stored text. The short life keeps what was deleted from lingering. */
const CACHE = { max: 1000, maxSize: 32_000_000, ttl: 60_000, ttlAutopurge: true };

export const WRITE_ATTEMPTS = 12;

/** Keeps two servers that lost to each other from meeting again. Real time, as it is no deadline. */
export function afterConflict(attempt: number): Promise<void> {
  return pause(Math.random() * Math.min(100, 2 ** attempt));
}

/** The documents of one kind, as values. Each is stored with its format's version. */
export class Collection<Value> {
  readonly lifeMs: number;
  readonly #kind: Kind<Value>;
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #onError: Storage['onError'];
  /** By version and id, so that a write by any server is seen at once. */
  readonly #cache?: LRUCache<string, Versioned<Value>, string>;

  constructor(kind: Kind<Value>, storage: Storage) {
    const { store, clock, onError } = storage;
    this.lifeMs = lifeOf(kind, storage);
    this.#kind = kind;
    this.#store = store;
    this.#clock = clock;
    this.#onError = onError;
    if (!kind.cached) return;
    const loads = new OneAtATime();
    this.#cache = new LRUCache({
      ...CACHE,
      ignoreFetchAbort: true,
      // One at a time, and with a turn between the two steps, since each is long for a large one.
      fetchMethod: (_key, _stale, { context: id, options }) =>
        loads.run(kind.name, async () => {
          const stored = await store.read(this.#key(id));
          options.size = Math.max(1, stored?.body.length ?? 0);
          await nextLoopTurn();
          return stored && this.#decode(id, stored);
        }),
    });
  }

  get shared(): boolean {
    return this.#store.shared;
  }

  /** @throws UnreadableError */
  async read(id: string): Promise<Versioned<Value> | undefined> {
    if (this.#cache) {
      const version = await this.#store.versionOf(this.#key(id));
      return version === 0 ? undefined : this.#cache.fetch(`${version} ${id}`, { context: id });
    }
    const stored = await this.#store.read(this.#key(id));
    return stored && this.#decode(id, stored);
  }

  /** Undefined if it has none, and only a read can tell whether it has changed. */
  stampOf(id: string): Promise<string | undefined> {
    return this.#store.stampOf(this.#key(id));
  }

  /** Writes if the document is still at version `over`, where 0 means that there is none. */
  async write(id: string, over: number, value: Value): Promise<boolean> {
    return (await this.writeOver(id, { version: over }, value)) !== undefined;
  }

  /** Writes if the document is still as `before` has it. Gives what it stored, if it did. */
  async writeOver(
    id: string,
    before: Omit<Versioned<Value>, 'value'>,
    value: Value,
    { erasing }: WriteOptions = {},
  ): Promise<Versioned<Value> | undefined> {
    const { migrations = [], durable, busy, watched } = this.#kind;
    const { shared, patchesPerCopy } = this.#store;
    const { version: over, stamp: baseStamp } = before;
    const document = { format: migrations.length + 1, value };
    const stamp = shared && watched ? newId() : undefined;
    // On a shared store, only a stamp makes sure that a patch lands on what it was made from.
    const mayPatch = !erasing && (!shared || baseStamp !== undefined);
    const written = await this.#store.write(this.#key(id), {
      over,
      expiresAt: this.#clock.now() + this.lifeMs,
      durable,
      erasing,
      ...(stamp && { stamp, baseStamp }),
      ...contentsOf(mayPatch ? before.document : undefined, document, over, patchesPerCopy),
    });
    if (!written) return undefined;
    return { version: over + 1, value, stamp, document: busy ? document : undefined };
  }

  /**
   * Stores what `change` makes of the latest value, calling it again after a conflict. To write
   * nothing, it returns its argument. It should know its own work, since a write that seemed to
   * fail may have happened. Resolves with the value that stands.
   */
  async update(
    id: string,
    change: (value: Value | undefined) => Value | undefined | Promise<Value | undefined>,
    options?: WriteOptions,
  ): Promise<Value | undefined> {
    for (let attempt = 0; attempt < WRITE_ATTEMPTS; attempt++) {
      const before = await this.read(id);
      const value = await change(before?.value);
      if (value === undefined || value === before?.value) return before?.value;
      if (await this.writeOver(id, before ?? { version: 0 }, value, options)) return value;
      await afterConflict(attempt);
    }
    throw new Error(`Too many writers of one ${this.#kind.name}`);
  }

  /** Starts the document's life anew, as a write would. */
  keep(id: string): Promise<void> {
    return this.#store.expire(this.#key(id), this.#clock.now() + this.lifeMs);
  }

  remove(id: string): Promise<void> {
    return this.#store.remove(this.#key(id));
  }

  /** For erasing a name from a document that cannot be read, and so cannot be edited. */
  async isDamagedAndHolds(id: string, text: string): Promise<boolean> {
    const body = (await this.#store.read(this.#key(id)))?.body ?? '';
    const holds = body.toLowerCase().includes(JSON.stringify(text).toLowerCase());
    return holds && !decode(this.#kind, body).ok;
  }

  watch(id: string, watcher: Watcher): () => void {
    return this.#store.watch(this.#key(id), watcher);
  }

  /** What an announced change makes of `known`. Undefined if it leads from elsewhere or is unsound. */
  after(known: Versioned<Value> | undefined, change: Change): Versioned<Value> | undefined {
    const { version, baseStamp, stamp, patch } = change;
    if (known?.stamp !== baseStamp || version !== known.version + 1) return undefined;
    const document = patched(known.document, patch);
    const checked = check(this.#kind, document);
    return checked.ok ? { version, value: checked.value, stamp, document } : undefined;
  }

  #key(id: string): string {
    return `${this.#kind.name}:${id}`;
  }

  #decode(id: string, { version, body, stamp }: Stored): Versioned<Value> {
    const document = parse(body);
    const checked = check(this.#kind, document);
    if (checked.ok) {
      const { value } = checked;
      return { version, value, stamp, document: this.#kind.busy ? document : undefined };
    }
    const error = new UnreadableError(checked.code, this.#key(id));
    this.#onError(error);
    throw error;
  }
}
