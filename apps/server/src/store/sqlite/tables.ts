import type Database from 'libsql';
import { codeOf } from '../../operator-error.ts';
import type { NewVersion } from '../store.ts';
import { openDatabase, whyUnusable, type OpenDatabase } from './database.ts';
import { Journal } from './journal.ts';
import { Statements, type Row } from './statements.ts';

export interface TableOptions {
  folder: string;
  /** Leaves the folder unclaimed, and only reads it as it was on opening: beside a live server. */
  guest?: boolean;
  /** In entries. */
  journalLength?: number;
}

type Query = { type: 'read' | 'version'; key: string } | { type: 'keys' };

type Write = { type: 'write'; key: string } & NewVersion;

type Change = { durable?: boolean } & (
  | Write
  | { type: 'expire'; key: string; expiresAt: number }
  | { type: 'remove'; key: string }
  | { type: 'sweep' | 'emptyJournal' }
);

export type TableRequest = Query | Change;

export interface Batch {
  now: number;
  requests: TableRequest[];
}

export interface BatchResult {
  /** For each request its answer, or an `Error`. */
  results: unknown[];
  /** The files still hold something that was deleted, because a backup is reading them. */
  erasureOwed: boolean;
}

function isQuery(request: TableRequest): request is Query {
  return request.type === 'read' || request.type === 'version' || request.type === 'keys';
}

/** The documents in SQLite's two tables. Every call blocks, so it runs on the storage thread. */
export class Tables {
  readonly #connection: OpenDatabase;
  readonly #database: Database.Database;
  readonly #sql: Statements;
  readonly #journalLength: number | undefined;
  /** Undefined after a rollback, which leaves it ahead of its table. */
  #loadedJournal: Journal | undefined;
  #erasureOwed = false;

  /** @throws OperatorError when the folder or its database cannot be used. */
  constructor({ folder, guest = false, journalLength }: TableOptions) {
    this.#connection = openDatabase(folder, guest);
    this.#database = this.#connection.database;
    this.#sql = new Statements(this.#database);
    this.#journalLength = journalLength;
    try {
      this.#loadedJournal = new Journal(this.#sql, journalLength);
    } catch (error) {
      this.close();
      throw whyUnusable(folder, error);
    }
  }

  /** Queries see none of the batch's changes. Those take effect together, or all fail. */
  run({ now, requests }: Batch): BatchResult {
    const results: unknown[] = requests.map(
      (request) => isQuery(request) && this.#orError(() => this.#answer(request, now)),
    );
    const changes = requests.filter((request): request is Change => !isQuery(request));
    const made = changes.length > 0 ? this.#orError(() => this.#transact(changes, now)) : [];
    let next = 0;
    requests.forEach((request, index) => {
      if (!isQuery(request)) results[index] = made instanceof Error ? made : made[next++];
    });
    if (this.#erasureOwed) this.#erasureOwed = this.#orError(() => this.#sql.emptyLog()) !== true;
    return { results, erasureOwed: this.#erasureOwed };
  }

  close(): void {
    this.#sql.discard();
    this.#connection.close();
  }

  get #journal(): Journal {
    return (this.#loadedJournal ??= new Journal(this.#sql, this.#journalLength));
  }

  /** A plain `Error`, since libsql's own do not survive the way to another thread. */
  #orError<Value>(work: () => Value): Value | Error {
    try {
      return work();
    } catch (error) {
      this.#sql.discard();
      return new Error(`SQLite failed (${codeOf(error)})`);
    }
  }

  #answer(query: Query, now: number): Row | string[] | number | undefined {
    if (query.type === 'keys') return [...new Set([...this.#sql.keys(), ...this.#journal.keys()])];
    if (query.type === 'version') return this.#versionOf(query.key, now);
    const row = this.#journal.read(query.key);
    return row && row.expiresAt > now ? row : undefined;
  }

  #transact(changes: Change[], now: number): (boolean | void)[] {
    const database = this.#database;
    const durable = changes.some((change) => change.durable);
    if (durable) database.exec('PRAGMA synchronous = FULL');
    try {
      this.#sql.run('begin');
      const results = changes.map((change) => this.#make(change, now));
      this.#sql.run('commit');
      return results;
    } catch (error) {
      this.#loadedJournal = undefined;
      if (database.inTransaction) database.exec('ROLLBACK');
      throw error;
    } finally {
      if (durable) database.exec('PRAGMA synchronous = NORMAL');
    }
  }

  #make(change: Change, now: number): boolean | void {
    switch (change.type) {
      case 'write':
        return this.#write(change, now);
      case 'expire':
        if (this.#journal.writeWhole(change.key)) this.#journal.drop(change.key);
        return void this.#sql.run('expire', [change.expiresAt, change.key, now]);
      case 'remove':
        return this.#remove(change.key);
      case 'sweep':
        for (const key of this.#journal.keys()) {
          if (this.#versionOf(key, now) === 0) this.#remove(key);
        }
        this.#erasureOwed = true;
        return void this.#sql.run('sweep', [now]);
      case 'emptyJournal':
        this.#erasureOwed = true;
        return this.#journal.empty();
    }
  }

  #write(write: Write, now: number): boolean {
    const { key, over, expiresAt, erasing, patch, body } = write;
    if (this.#versionOf(key, now) !== over) return false;
    if (patch !== undefined) {
      this.#journal.append({ key, version: over + 1, expiresAt, patch }, body);
    } else {
      this.#journal.drop(key);
      this.#sql.run('put', [key, over + 1, expiresAt, body]);
    }
    if (erasing) this.#erasureOwed = true;
    return true;
  }

  #remove(key: string): void {
    const hadEntries = this.#journal.drop(key);
    if (this.#sql.run('remove', [key]) || hadEntries) this.#erasureOwed = true;
  }

  #versionOf(key: string, now: number): number {
    const latest = this.#journal.latest(key) ?? this.#sql.version(key);
    return latest && latest.expiresAt > now ? latest.version : 0;
  }
}
