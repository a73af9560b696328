import { isUtf8 } from 'node:buffer';
import type Database from 'libsql';
import { codeOf } from '../../operator-error.ts';
import { unreadable } from '../patches.ts';

// Text is read as bytes, because libsql aborts the process on text that is not UTF-8.
const STATEMENTS = {
  begin: 'BEGIN IMMEDIATE',
  commit: 'COMMIT',
  emptyLog: 'PRAGMA wal_checkpoint(TRUNCATE)',

  read: `SELECT version, expires_at AS expiresAt, CAST(body AS BLOB) AS body
    FROM documents WHERE key = ?`,
  version: 'SELECT version, expires_at AS expiresAt FROM documents WHERE key = ?',
  put: `INSERT INTO documents VALUES (?1, ?2, ?3, ?4) ON CONFLICT (key)
    DO UPDATE SET version = ?2, expires_at = ?3, body = ?4`,
  expire: 'UPDATE documents SET expires_at = ? WHERE key = ? AND expires_at > ?',
  remove: 'DELETE FROM documents WHERE key = ?',
  sweep: 'DELETE FROM documents WHERE expires_at <= ? AND key NOT IN (SELECT key FROM journal)',
  keys: 'SELECT CAST(key AS BLOB) AS key FROM documents',

  append: 'INSERT INTO journal VALUES (?, ?, ?, ?, ?)',
  entries: `SELECT id, CAST(key AS BLOB) AS key, version, expires_at AS expiresAt,
    CAST(patch AS BLOB) AS patch FROM journal ORDER BY id`,
  dropEntriesUpTo: `DELETE FROM journal
    WHERE id <= ? AND key NOT IN (SELECT value FROM json_each(?))`,
  dropEntriesOf: 'DELETE FROM journal WHERE key = ?',
};

type Name = keyof typeof STATEMENTS;

/** A row of `documents`, without its key. */
export interface Row {
  version: number;
  expiresAt: number;
  body: string;
}

/** A row of `journal`. */
export interface JournalEntry {
  id: number;
  key: string;
  version: number;
  expiresAt: number;
  patch: string;
}

type AsBytes<Fields> = {
  [Field in keyof Fields]: Fields[Field] extends string ? ArrayBuffer : Fields[Field];
};

function decode(bytes: ArrayBuffer): string {
  const text = Buffer.from(bytes).toString();
  return isUtf8(bytes) ? text : unreadable(text);
}

/** All of the store's SQL, each statement prepared once. */
export class Statements {
  readonly #database: Database.Database;
  readonly #prepared = new Map<Name, Database.Statement>();

  constructor(database: Database.Database) {
    this.#database = database;
  }

  /** Tells whether any row changed. */
  run(name: Name, values: unknown[] = []): boolean {
    return this.#statement(name).run(values).changes > 0;
  }

  row(key: string): Row | undefined {
    try {
      const row = this.#statement('read').get([key]) as AsBytes<Row> | undefined;
      return row && { version: row.version, expiresAt: row.expiresAt, body: decode(row.body) };
    } catch (error) {
      this.discard();
      if (!codeOf(error).startsWith('SQLITE_CORRUPT')) throw error;
      return { version: 1, expiresAt: Infinity, body: unreadable() };
    }
  }

  version(key: string): Omit<Row, 'body'> | undefined {
    try {
      return this.#statement('version').get([key]) as Omit<Row, 'body'> | undefined;
    } catch {
      this.discard();
      return this.row(key);
    }
  }

  keys(): string[] {
    const rows = this.#statement('keys').all([]) as { key: ArrayBuffer }[];
    return rows.map(({ key }) => decode(key));
  }

  entries(): JournalEntry[] {
    const rows = this.#statement('entries').all([]) as AsBytes<JournalEntry>[];
    return rows.map((row) => ({ ...row, key: decode(row.key), patch: decode(row.patch) }));
  }

  /** Wipes the earlier copies of pages from the files. False while a reader still needs them. */
  emptyLog(): boolean {
    return (this.#statement('emptyLog').get([]) as { busy: number }).busy === 0;
  }

  /** A statement that failed is not reset, and would fail again. */
  discard(): void {
    this.#prepared.clear();
  }

  #statement(name: Name): Database.Statement {
    let statement = this.#prepared.get(name);
    if (!statement)
      this.#prepared.set(name, (statement = this.#database.prepare(STATEMENTS[name])));
    return statement;
  }
}
