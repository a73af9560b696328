import { join } from 'node:path';
import Database from 'libsql';
import { codeOf, StartupError } from '../startup-error.ts';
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
];

/** Opens the folder's database, creating or migrating it as needed. */
export function openDatabase(folder: string): Database.Database {
  const file = join(folder, 'forca.db');
  try {
    const database = new Database(file, { timeout: 0 });
    const [version] = database.prepare('PRAGMA user_version').raw().get() as [number];
    if (version > MIGRATIONS.length) {
      throw new StartupError(`${file} was written by a newer Forca. Upgrade Forca to open it.`);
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
    if (error instanceof StartupError) throw error;
    if (!/NOTADB|CORRUPT/.test(codeOf(error))) throw unwritable(folder, error);
    throw new StartupError(`${file} is damaged. Restore a backup, or choose a folder with --data.`);
  }
}
