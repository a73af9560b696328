import type Database from 'libsql';

const STATEMENTS = {
  begin: 'BEGIN IMMEDIATE',
  commit: 'COMMIT',

  read: 'SELECT version, expires_at AS expiresAt, body FROM documents WHERE key = ?',
  put: `INSERT INTO documents VALUES (?1, ?2, ?3, ?4) ON CONFLICT (key)
    DO UPDATE SET version = ?2, expires_at = ?3, body = ?4`,
  expire: 'UPDATE documents SET expires_at = ? WHERE key = ? AND expires_at > ?',
  remove: 'DELETE FROM documents WHERE key = ?',
  sweep: 'DELETE FROM documents WHERE expires_at <= ? AND key NOT IN (SELECT key FROM journal)',
  list: 'SELECT key, version, expires_at AS expiresAt, body FROM documents',

  append: 'INSERT INTO journal VALUES (?, ?, ?, ?, ?)',
  entries: 'SELECT id, key, version, expires_at AS expiresAt, patch FROM journal ORDER BY id',
  keysUpTo: 'SELECT json_group_array(key) AS keys FROM journal WHERE id <= ?',
  dropEntriesUpTo: 'DELETE FROM journal WHERE id <= ?',
  dropEntriesOf: 'DELETE FROM journal WHERE key = ?',
};

type Name = keyof typeof STATEMENTS;

/** A row of `documents`, without its key. */
export interface Row {
  version: number;
  expiresAt: number;
  body: string;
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
    return this.#statement('read').get([key]) as Row | undefined;
  }

  /** Of the journal's entries, as one row, which is quicker to fetch than many. */
  keysUpTo(id: number): string[] {
    const { keys } = this.#statement('keysUpTo').get([id]) as { keys: string };
    return JSON.parse(keys) as string[];
  }

  rows<Each>(name: Name): Iterable<Each> {
    return this.#statement(name).iterate([]) as Iterable<Each>;
  }

  /** A statement that failed is not reset, and would fail again. */
  discard(): void {
    this.#prepared.clear();
  }

  #statement(name: Name): Database.Statement {
    if (!this.#database.open) throw new Error('The store is closed');
    let statement = this.#prepared.get(name);
    if (!statement)
      this.#prepared.set(name, (statement = this.#database.prepare(STATEMENTS[name])));
    return statement;
  }
}
