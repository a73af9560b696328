import { Cluster } from 'ioredis';
import { newId } from '../../tokens.ts';
import { unreadable } from '../patches.ts';
import { NO_DOCUMENT, type NewVersion, type Store, type Stored, type Watcher } from '../store.ts';
import { RedisChannels } from './channels.ts';
import type { RedisClient, RedisConnection } from './connection.ts';
import { changeIn, documentIn, stampIn, WRITE } from './hash.ts';

const PREFIX = 'forca:';
/** From PEXPIRETIME, which gives -1 for a key that never expires. */
const NO_KEY = -2;

interface Scripts {
  writeVersioned(key: string, ...values: (string | number)[]): Promise<number>;
}

/** For `catch`. A key of another type is a damaged document, and no outage. */
function unlessNoHash(error: Error): undefined {
  if (!error.message.startsWith('WRONGTYPE')) throw error;
}

/** The store of many servers. Every command touches one key, so it runs on a cluster as it is. */
export class RedisStore implements Store {
  readonly shared = true;
  /** More would save traffic, and cost Redis's memory and a longer read. */
  readonly patchesPerCopy = 32;
  readonly warnings: readonly string[];
  readonly #connection: RedisConnection;
  readonly #redis: RedisClient & Scripts;
  readonly #channels: RedisChannels;
  /** Marks this store's own announcements, which it need not read. */
  readonly #writer = newId();

  constructor(connection: RedisConnection) {
    this.#connection = connection;
    this.warnings = connection.warnings;
    connection.commands.defineCommand('writeVersioned', { numberOfKeys: 1, lua: WRITE });
    this.#redis = connection.commands as RedisClient & Scripts;
    this.#channels = new RedisChannels(connection.subscriber);
  }

  async read(key: string): Promise<Stored | undefined> {
    const fields = await this.#redis.hgetall(PREFIX + key).catch(unlessNoHash);
    if (!fields) return { version: 1, body: unreadable() };
    return Object.keys(fields).length > 0 ? documentIn(fields) : undefined;
  }

  async versionOf(key: string): Promise<number> {
    const version = Number(await this.#redis.hget(PREFIX + key, 'version').catch(() => null));
    // Only a whole read tells a missing document from a damaged one, or from a failure.
    return version > 0 ? version : ((await this.read(key))?.version ?? 0);
  }

  async stampOf(key: string): Promise<string | undefined> {
    const body = await this.#redis.hget(PREFIX + key, 'body').catch(unlessNoHash);
    return body === null ? NO_DOCUMENT : stampIn(body ?? '');
  }

  async write(key: string, version: NewVersion): Promise<boolean> {
    const { over, expiresAt, baseStamp = '', stamp = '', patch = '', body } = version;
    const { database } = this.#connection;
    const values = [over, expiresAt, database, this.#writer, baseStamp, stamp, patch];
    if (body !== undefined) values.push(body);
    return (await this.#redis.writeVersioned(PREFIX + key, ...values)) === 1;
  }

  async expire(key: string, expiresAt: number): Promise<void> {
    await this.#redis.pexpireat(PREFIX + key, expiresAt);
  }

  async remove(key: string): Promise<void> {
    await this.#redis.del(PREFIX + key);
  }

  watch(key: string, watcher: Watcher): () => void {
    return this.#channels.listen(this.#channelOf(key), (message) => {
      if (message === undefined) watcher();
      else if (!message.startsWith(this.#writer)) watcher(changeIn(message));
    });
  }

  async *list(): ReturnType<Store['list']> {
    const nodes = this.#redis instanceof Cluster ? this.#redis.nodes('master') : [this.#redis];
    // A scan may give a key twice.
    const seen = new Set<string>();
    for (const node of nodes) {
      for await (const names of node.scanStream({ match: `${PREFIX}*`, count: 200 })) {
        const fresh = (names as string[]).filter((name) => !seen.has(name) && seen.add(name));
        const documents = fresh.map(async (name) => {
          const key = name.slice(PREFIX.length);
          const [stored, expiresAt] = await Promise.all([this.read(key), node.pexpiretime(name)]);
          if (!stored || expiresAt === NO_KEY) return [];
          return [{ key, ...stored, expiresAt: expiresAt > 0 ? expiresAt : Infinity }];
        });
        yield* (await Promise.all(documents)).flat();
      }
    }
  }

  close(): Promise<void> {
    this.#channels.close();
    this.#connection.commands.disconnect();
    this.#connection.subscriber.disconnect();
    return Promise.resolve();
  }

  /** The braces put the channel on its key's shard. The script names it in the same way. */
  #channelOf(key: string): string {
    return `{${PREFIX}${key}}${this.#connection.database}`;
  }
}
