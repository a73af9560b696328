import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { codeOf, OperatorError } from '../../operator-error.ts';
import { DATABASE_FILE, LOCK_FILE } from './files.ts';

/** Each step leads from the schema version that is its index to the next. */
const MIGRATIONS = [
  // No index on the expiry: every guess would pay for it, to speed up an hourly sweep.
  `CREATE TABLE documents (
    key TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    body TEXT NOT NULL
  ) STRICT`,
  // Nor one on the key here: entries are looked up only to erase them.
  `CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL,
    version INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    patch TEXT NOT NULL
  ) STRICT`,
  // The tables stay, but patches may now shift a text, which an earlier release would replay wrongly.
  'SELECT 1',
];
/** A guest reads this schema version as it is, so it can back up beside an earlier release. */
const OLDEST_READABLE = 2;

export interface OpenDatabase {
  database: Database.Database;
  close(): void;
}

export function whyUnusable(folder: string, error: unknown): OperatorError {
  if (error instanceof OperatorError) return error;
  const code = codeOf(error);
  return new OperatorError(
    /NOTADB|CORRUPT/.test(code)
      ? `${join(folder, DATABASE_FILE)} is damaged. Restore a backup, or choose a folder with --data.`
      : `Cannot write to the data folder ${folder} (${code}). Choose another with --data.`,
  );
}

/**
 * Creates the folder and keeps other servers out of it until the returned function is called. The
 * lock is an open transaction, which the system releases the moment its process dies.
 */
function claimFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  const lock = new Database(join(folder, LOCK_FILE), { timeout: 0 });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    throw new OperatorError(
      `Another Forca server is using the data folder ${folder}. Stop it, or choose another with --data.`,
    );
  }
  return () => {
    lock.exec('ROLLBACK');
    lock.close();
  };
}

/** Opens the folder's database, migrating it as needed. A guest gets a snapshot that it can only read. */
export function openDatabase(folder: string, guest: boolean): OpenDatabase {
  const file = join(folder, DATABASE_FILE);
  if (guest && !existsSync(file))
    throw new OperatorError(`There is no database in ${folder}. Check --data.`);
  let unclaim: (() => void) | undefined;
  try {
    if (!guest) unclaim = claimFolder(folder);
    // A server must never wait for a lock: its rooms would wait with it.
    const database = new Database(file, { timeout: guest ? 5000 : 0 });
    const [version] = database.prepare('PRAGMA user_version').raw().get() as [number];
    if (version > MIGRATIONS.length) {
      throw new OperatorError(`${file} was written by a newer Forca. Upgrade Forca to open it.`);
    }
    const migrates = version < (guest ? OLDEST_READABLE : MIGRATIONS.length);
    // Whoever writes holds the folder, so that two connections never do.
    if (migrates) unclaim ??= claimFolder(folder);
    // NORMAL survives the process being killed. Durable writes raise it to FULL.
    database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
    database.exec('PRAGMA secure_delete = ON');
    for (const [index, step] of MIGRATIONS.entries()) {
      if (migrates && index >= version)
        database.exec(`BEGIN; ${step}; PRAGMA user_version = ${index + 1}; COMMIT`);
    }
    if (guest) database.exec('PRAGMA query_only = ON; BEGIN');
    return {
      database,
      close() {
        if (database.inTransaction) database.exec('ROLLBACK');
        database.close();
        unclaim?.();
      },
    };
  } catch (error) {
    unclaim?.();
    throw whyUnusable(folder, error);
  }
}
