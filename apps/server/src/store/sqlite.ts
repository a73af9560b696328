import type Database from 'libsql';
import { repeat, type Cancel, type Clock } from '../clock.ts';
import { claimDataFolder } from './data-folder.ts';
import { SqliteLog } from './sqlite-log.ts';
import { databaseFile, openDatabase } from './sqlite-schema.ts';
import type { Draft, Store, Stored } from './store.ts';

const SWEEP_MS = 3_600_000;

const STATEMENTS = {
  read: 'SELECT version, body FROM documents WHERE key = ? AND expires_at > ?',
  create: `INSERT INTO documents VALUES (?1, 1, ?2, ?3) ON CONFLICT (key)
    DO UPDATE SET version = 1, expires_at = ?2, body = ?3 WHERE expires_at <= ?4`,
  update: `UPDATE documents SET version = version + 1, expires_at = ?2, body = ?3
    WHERE key = ?1 AND expires_at > ?4 AND version = ?5`,
  expire: 'UPDATE documents SET expires_at = ? WHERE key = ? AND expires_at > ?',
  remove: 'DELETE FROM documents WHERE key = ?',
  sweep: 'DELETE FROM documents WHERE expires_at <= ?',
  list: 'SELECT key, version, expires_at AS expiresAt, body FROM documents WHERE expires_at > ?',
};

type Statement = keyof typeof STATEMENTS;

interface Change {
  statement: Statement;
  values: unknown[];
  durable: boolean;
  resolve(changed: boolean): void;
  reject(error: unknown): void;
}

export interface SqliteOptions {
  folder: string;
  clock: Clock;
  /** Leaves the folder unclaimed, to read beside a live server. */
  guest?: boolean;
}

/** The store of a single server. All the changes of one turn of the event loop share a commit. */
export class SqliteStore implements Store {
  readonly shared = false;
  readonly #clock: Clock;
  readonly #database: Database.Database;
  readonly #log: SqliteLog;
  readonly #prepared = new Map<Statement, Database.Statement>();
  readonly #release: (() => void) | undefined;
  readonly #stopSweeping: Cancel;
  #changes: Change[] = [];

  /** @throws OperatorError when the folder or its database cannot be used. */
  constructor({ folder, clock, guest }: SqliteOptions) {
    this.#clock = clock;
    this.#release = guest ? undefined : claimDataFolder(folder);
    try {
      this.#database = openDatabase(folder, guest);
    } catch (error) {
      this.#release?.();
      throw error;
    }
    this.#log = new SqliteLog(this.#database, databaseFile(folder));
    // What a failed sweep leaves is already invisible, and the next one takes it.
    const sweep = (): Promise<boolean> => this.#change('sweep', [clock.now()]).catch(() => false);
    this.#stopSweeping = repeat(clock, SWEEP_MS, sweep);
    if (!guest) void sweep();
  }

  read(key: string): Promise<Stored | undefined> {
    return new Promise((resolve) => {
      const row = this.#statement('read').get([key, this.#clock.now()]) as Stored | undefined;
      resolve(row && { version: row.version, body: row.body });
    });
  }

  write(key: string, { over, body, expiresAt, durable, erasing }: Draft): Promise<boolean> {
    const values = [key, expiresAt, body, this.#clock.now()];
    if (over === 0) return this.#change('create', values, durable);
    values.push(over);
    const written = this.#change('update', values, durable);
    return erasing ? written.finally(() => this.#log.empty()) : written;
  }

  async expire(key: string, expiresAt: number): Promise<void> {
    await this.#change('expire', [expiresAt, key, this.#clock.now()]);
  }

  async remove(key: string): Promise<void> {
    if (await this.#change('remove', [key], true)) await this.#log.empty();
  }

  /** Nobody else writes, so there is nothing to hear. */
  watch(): () => void {
    return () => undefined;
  }

  // eslint-disable-next-line @typescript-eslint/require-await -- SQLite answers at once.
  async *list(): ReturnType<Store['list']> {
    type Row = Stored & { key: string; expiresAt: number };
    yield* this.#statement('list').iterate([this.#clock.now()]) as Iterable<Row>;
  }

  async close(): Promise<void> {
    this.#stopSweeping();
    this.#commit();
    await this.#log.close();
    this.#prepared.clear();
    this.#database.close();
    this.#release?.();
  }

  #statement(name: Statement): Database.Statement {
    if (!this.#database.open) throw new Error('The store is closed');
    let statement = this.#prepared.get(name);
    if (!statement)
      this.#prepared.set(name, (statement = this.#database.prepare(STATEMENTS[name])));
    return statement;
  }

  #change(statement: Statement, values: unknown[], durable = false): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const waiting = this.#changes.push({ statement, values, durable, resolve, reject });
      if (waiting === 1) setImmediate(() => this.#commit());
    });
  }

  #commit(): void {
    const changes = this.#changes;
    if (changes.length === 0) return;
    this.#changes = [];
    try {
      const results = this.#transact(changes);
      changes.forEach((change, index) => change.resolve(results[index] === true));
      this.#log.grewBy(changes.length);
    } catch (error) {
      // A statement that failed is not reset, and would fail again.
      this.#prepared.clear();
      for (const change of changes) change.reject(error);
    }
  }

  #transact(changes: Change[]): boolean[] {
    const database = this.#database;
    if (!database.open) throw new Error('The store is closed');
    const run = ({ statement, values }: Change): boolean =>
      this.#statement(statement).run(values).changes > 0;
    const durable = changes.some((change) => change.durable);
    if (durable) database.exec('PRAGMA synchronous = FULL');
    try {
      // A lone statement is a transaction by itself.
      if (changes.length === 1) return changes.map(run);
      database.exec('BEGIN IMMEDIATE');
      const results = changes.map(run);
      database.exec('COMMIT');
      return results;
    } catch (error) {
      if (database.inTransaction) database.exec('ROLLBACK');
      throw error;
    } finally {
      if (durable) database.exec('PRAGMA synchronous = NORMAL');
    }
  }
}
