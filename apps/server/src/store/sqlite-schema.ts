import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { codeOf, OperatorError } from '../operator-error.ts';
import { unwritable } from './data-folder.ts';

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
];

export function databaseFile(folder: string): string {
  return join(folder, 'forca.db');
}

/** Opens the folder's database, migrating it as needed. Only its owner may create it. */
export function openDatabase(folder: string, guest = false): Database.Database {
  const file = databaseFile(folder);
  if (guest && !existsSync(file))
    throw new OperatorError(`There is no database in ${folder}. Check --data.`);
  try {
    // A server must never wait for a lock: its rooms would wait with it.
    const database = new Database(file, { timeout: guest ? 5000 : 0 });
    const [version] = database.prepare('PRAGMA user_version').raw().get() as [number];
    if (version > MIGRATIONS.length) {
      throw new OperatorError(`${file} was written by a newer Forca. Upgrade Forca to open it.`);
    }
    // NORMAL survives the process being killed. Durable writes raise it to FULL.
    database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
    database.exec('PRAGMA secure_delete = ON');
    for (const [index, step] of MIGRATIONS.entries()) {
      if (index >= version)
        database.exec(`BEGIN; ${step}; PRAGMA user_version = ${index + 1}; COMMIT`);
    }
    return database;
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    if (!/NOTADB|CORRUPT/.test(codeOf(error))) throw unwritable(folder, error);
    throw new OperatorError(
      `${file} is damaged. Restore a backup, or choose a folder with --data.`,
    );
  }
}
