import { once } from 'node:events';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { repeat, type Cancel, type Clock } from '../../clock.ts';
import { OperatorError } from '../../operator-error.ts';
import type { NewVersion, Store, Stored } from '../store.ts';
import type { Row } from './statements.ts';
import type { Batch, BatchResult, TableRequest, TableOptions } from './tables.ts';

const SWEEP_MS = 3_600_000;
export const ERASURE_RETRY_MS = 1000;
const LISTED_AT_ONCE = 100;

/** It answers every batch. Should it die, its error ends the process, which cannot serve without it. */
let thread: Worker | undefined;

function startThread(): Worker {
  // Flags such as --inspect are for the main thread. Little outlives a batch, so a small heap does.
  const options = { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 4 } };
  if (!import.meta.url.endsWith('.ts'))
    return new Worker(new URL('worker.js', import.meta.url), options);
  // Run from source, a thread needs a TypeScript loader of its own: Node 20 passes none on.
  const [loader, source] = [
    import.meta.resolve('tsx/esm/api'),
    new URL('worker.ts', import.meta.url),
  ];
  const script = `import(${JSON.stringify(loader)}).then((tsx) => (tsx.register(), import(${JSON.stringify(source)})))`;
  return new Worker(script, { ...options, eval: true });
}

interface PendingRequest {
  request: TableRequest;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/**
 * The store of a single server. A thread of its own holds the one connection, so the event loop
 * never waits for the disk. No second connection may write or checkpoint: this SQLite can lose
 * pages when one does (the WAL-reset bug, sqlite.org/wal.html).
 */
export class SqliteStore implements Store {
  readonly shared = false;
  readonly warnings = [];
  /** A copy costs less than the thread's replaying that many patches. */
  readonly patchesPerCopy = 16;
  readonly #clock: Clock;
  readonly #port: MessagePort;
  readonly #waiting: PendingRequest[] = [];
  /** The requests of the batch that is under way: none while it gathers, and undefined when idle. */
  #sent: PendingRequest[] | undefined;
  #closed = false;
  #stopSweeping: Cancel | undefined;
  #cancelErasureRetry: Cancel | undefined;

  /** @throws OperatorError when the folder or its database cannot be used. */
  static async open({ clock, ...options }: TableOptions & { clock: Clock }): Promise<SqliteStore> {
    const { port1: port, port2 } = new MessageChannel();
    thread ??= startThread();
    thread.unref();
    thread.postMessage({ ...options, port: port2 }, [port2]);
    const [refusal] = (await once(port, 'message')) as [string | null];
    if (refusal !== null) throw new OperatorError(refusal);
    const store = new SqliteStore(port, clock);
    if (!options.guest) {
      // It also finishes an erasure that the last run left undone.
      await store.#sweep();
      store.#stopSweeping = repeat(clock, SWEEP_MS, () => store.#sweep());
    }
    return store;
  }

  private constructor(port: MessagePort, clock: Clock) {
    this.#port = port;
    this.#clock = clock;
    // One listener, since a promise for each batch kept its rooms alive through a collection.
    port.on('message', (result: BatchResult) => this.#answer(result)).unref();
  }

  async read(key: string): Promise<Stored | undefined> {
    const row = await this.#ask<Row | undefined>({ type: 'read', key });
    return row && { version: row.version, body: row.body };
  }

  versionOf(key: string): Promise<number> {
    return this.#ask({ type: 'version', key });
  }

  /** It keeps none, since it has no replica to go back to. */
  stampOf(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  write(key: string, version: NewVersion): Promise<boolean> {
    return this.#ask({ type: 'write', key, ...version });
  }

  expire(key: string, expiresAt: number): Promise<void> {
    return this.#ask({ type: 'expire', key, expiresAt });
  }

  remove(key: string): Promise<void> {
    return this.#ask({ type: 'remove', key, durable: true });
  }

  /** Nobody else writes, so there is nothing to hear. */
  watch(): () => void {
    return () => undefined;
  }

  async *list(): ReturnType<Store['list']> {
    const keys = await this.#ask<string[]>({ type: 'keys' });
    while (keys.length > 0) {
      const documents = keys.splice(0, LISTED_AT_ONCE).map(async (key) => {
        const row = await this.#ask<Row | undefined>({ type: 'read', key });
        return row ? [{ key, ...row }] : [];
      });
      yield* (await Promise.all(documents)).flat();
    }
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#stopSweeping?.();
    // After a failure the journal is still whole, for the next start.
    const emptied = this.#ask({ type: 'emptyJournal' }).catch(() => undefined);
    this.#closed = true;
    await emptied;
    this.#cancelErasureRetry?.();
    this.#port.postMessage('close');
    this.#port.ref();
    await once(this.#port, 'close');
  }

  /** No reader can tell that it was done, so one that fails is left for the next. */
  async #sweep(): Promise<void> {
    await this.#ask({ type: 'sweep' }).catch(() => undefined);
  }

  #ask<Value>(request: TableRequest): Promise<Value> {
    if (this.#closed) return Promise.reject(new Error('The store is closed'));
    return new Promise((resolve, reject) => {
      this.#waiting.push({ request, resolve, reject });
      this.#send();
    });
  }

  /** One batch is one commit, and gathers all that is asked while the one before is under way. */
  #send(): void {
    if (this.#sent) return;
    this.#sent = [];
    this.#port.ref();
    setImmediate(() => {
      this.#sent = this.#waiting.splice(0);
      const requests = this.#sent.map(({ request }) => request);
      this.#port.postMessage({ now: this.#clock.now(), requests } satisfies Batch);
    });
  }

  #answer({ results, erasureOwed }: BatchResult): void {
    this.#sent?.forEach((each, index) => {
      const result = results[index];
      if (result instanceof Error) each.reject(result);
      else each.resolve(result);
    });
    this.#sent = undefined;
    this.#port.unref();
    this.#cancelErasureRetry?.();
    // The thread tries again after every batch, an empty one included.
    if (erasureOwed)
      this.#cancelErasureRetry = this.#clock.after(ERASURE_RETRY_MS, () => this.#send());
    if (this.#waiting.length > 0) this.#send();
  }
}
