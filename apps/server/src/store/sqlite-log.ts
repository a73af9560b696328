import type Database from 'libsql';
import BackgroundDatabase from 'libsql/promise';

/** A checkpoint copies each page once, however often it changed, so rarer ones cost less. */
export const CHANGES_PER_CHECKPOINT = 10_000;
/** Where SQLite steps in by itself, should documents be so large that the log fills sooner. */
const MOST_PAGES = 32_000;
/** Each copies what came in during the one before, and so leaves less. */
const BACKGROUND_PASSES = 3;
const CHECKPOINT = 'PRAGMA wal_checkpoint(PASSIVE)';

/** Keeps the write-ahead log short. A checkpoint waits for the disk, so it runs on another thread. */
export class SqliteLog {
  readonly #database: Database.Database;
  readonly #file: string;
  #background: BackgroundDatabase | undefined;
  #checkpoint: Promise<void> | undefined;
  #changes = 0;

  constructor(database: Database.Database, file: string) {
    this.#database = database;
    this.#file = file;
    database.exec(`PRAGMA wal_autocheckpoint = ${MOST_PAGES}`);
  }

  grewBy(changes: number): void {
    this.#changes += changes;
    if (this.#changes < CHANGES_PER_CHECKPOINT || this.#checkpoint) return;
    this.#changes = 0;
    // One that fails loses nothing: the log still holds it all, for the next.
    this.#checkpoint = this.#copyToDatabase()
      .catch(() => undefined)
      .finally(() => (this.#checkpoint = undefined));
  }

  /** Wipes the earlier copies of documents that the log holds. */
  async empty(): Promise<void> {
    while (this.#checkpoint) await this.#checkpoint;
    this.#database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  }

  async close(): Promise<void> {
    while (this.#checkpoint) await this.#checkpoint;
    this.#background?.close();
  }

  async #copyToDatabase(): Promise<void> {
    this.#background ??= new BackgroundDatabase(this.#file, {});
    for (let pass = 0; pass < BACKGROUND_PASSES; pass++) await this.#background.exec(CHECKPOINT);
    // The log starts over only when nothing is left in it, and a little has come in meanwhile.
    this.#database.exec(CHECKPOINT);
  }
}
