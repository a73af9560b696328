import type Database from 'libsql';
import { repeat, type Cancel, type Clock } from '../clock.ts';
import { claimDataFolder } from './data-folder.ts';
import { GroupCommit } from './group-commit.ts';
import { Journal } from './sqlite-journal.ts';
import { SqliteLog } from './sqlite-log.ts';
import { databaseFile, openDatabase } from './sqlite-schema.ts';
import { Statements, type Row } from './sqlite-statements.ts';
import { textOf, type Draft, type Store, type Stored } from './store.ts';

const SWEEP_MS = 3_600_000;

interface Change {
  /** Runs inside the transaction, and tells whether it took effect. */
  make(): boolean;
  durable?: boolean;
}

export interface SqliteOptions {
  folder: string;
  clock: Clock;
  /** Leaves the folder unclaimed, and only reads it as it was on opening: beside a live server. */
  guest?: boolean;
  /** In entries. */
  journalLength?: number;
}

/** The store of a single server. */
export class SqliteStore implements Store {
  readonly shared = false;
  readonly #clock: Clock;
  readonly #database: Database.Database;
  readonly #sql: Statements;
  readonly #journal: Journal;
  readonly #log: SqliteLog;
  readonly #commits = new GroupCommit((changes: Change[]) => this.#transact(changes));
  /** Undefined for a guest. */
  readonly #unclaim: (() => void) | undefined;
  readonly #stopSweeping: Cancel | undefined;

  /** @throws OperatorError when the folder or its database cannot be used. */
  constructor({ folder, clock, guest, journalLength }: SqliteOptions) {
    this.#clock = clock;
    this.#unclaim = guest ? undefined : claimDataFolder(folder);
    try {
      this.#database = openDatabase(folder, guest);
      this.#log = new SqliteLog(this.#database, databaseFile(folder));
      if (guest) this.#database.exec('BEGIN');
      this.#sql = new Statements(this.#database);
      this.#journal = new Journal(this.#sql, journalLength);
    } catch (error) {
      this.#unclaim?.();
      throw error;
    }
    if (guest) return;
    this.#stopSweeping = repeat(clock, SWEEP_MS, () => this.#sweep());
    void this.#sweep();
  }

  read(key: string): Promise<Stored | undefined> {
    return new Promise((resolve) => {
      const row = this.#unlessExpired(this.#journal.row(key) ?? this.#sql.row(key));
      resolve(row && { version: row.version, body: row.body });
    });
  }

  write(key: string, draft: Draft): Promise<boolean> {
    const make = (): boolean => this.#write(key, draft);
    const written = this.#commits.add({ make, durable: draft.durable });
    return draft.erasing ? written.finally(() => this.#log.empty()) : written;
  }

  async expire(key: string, expiresAt: number): Promise<void> {
    const make = (): boolean => {
      this.#journal.release(key);
      return this.#sql.run('expire', [expiresAt, key, this.#clock.now()]);
    };
    await this.#commits.add({ make });
  }

  async remove(key: string): Promise<void> {
    const make = (): boolean => {
      this.#journal.release(key);
      return this.#sql.run('remove', [key]);
    };
    if (await this.#commits.add({ make, durable: true })) await this.#log.empty();
  }

  /** Nobody else writes, so there is nothing to hear. */
  watch(): () => void {
    return () => undefined;
  }

  // eslint-disable-next-line @typescript-eslint/require-await -- SQLite answers at once.
  async *list(): ReturnType<Store['list']> {
    for (const { key, ...written } of this.#sql.rows<Row & { key: string }>('list')) {
      const row = this.#unlessExpired(this.#journal.row(key) ?? written);
      if (row) yield { key, ...row };
    }
  }

  async close(): Promise<void> {
    this.#stopSweeping?.();
    // So that the next start has nothing to replay.
    if (this.#unclaim) await this.#tidy(() => this.#journal.releaseAll());
    await this.#log.close();
    this.#sql.discard();
    this.#database.close();
    this.#unclaim?.();
  }

  #unlessExpired<Found extends { expiresAt: number }>(found?: Found): Found | undefined {
    return found && found.expiresAt > this.#clock.now() ? found : undefined;
  }

  #write(key: string, { over, body, expiresAt, erasing }: Draft): boolean {
    const standing = this.#unlessExpired(this.#journal.head(key) ?? this.#sql.row(key));
    if ((standing?.version ?? 0) !== over) return false;
    if (standing && typeof body !== 'string' && !erasing) {
      this.#journal.append(key, over + 1, expiresAt, body);
      return true;
    }
    this.#journal.release(key);
    return this.#sql.run('put', [key, over + 1, expiresAt, textOf(body)]);
  }

  #sweep(): Promise<void> {
    return this.#tidy(() => {
      const now = this.#clock.now();
      this.#journal.releaseExpired(now);
      this.#sql.run('sweep', [now]);
    });
  }

  /** Work that no reader can tell was done, so that what fails may be left for the next time. */
  async #tidy(work: () => void): Promise<void> {
    const make = (): boolean => (work(), true);
    await this.#commits.add({ make }).catch(() => undefined);
  }

  #transact(changes: Change[]): boolean[] {
    const database = this.#database;
    if (!database.open) throw new Error('The store is closed');
    const durable = changes.some((change) => change.durable);
    if (durable) database.exec('PRAGMA synchronous = FULL');
    try {
      this.#sql.run('begin');
      const results = changes.map((change) => change.make());
      this.#sql.run('commit');
      this.#journal.commit();
      this.#log.grewBy(changes.length);
      return results;
    } catch (error) {
      this.#journal.rollBack();
      this.#sql.discard();
      if (database.inTransaction) database.exec('ROLLBACK');
      throw error;
    } finally {
      if (durable) database.exec('PRAGMA synchronous = NORMAL');
    }
  }
}
