import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { codeOf, OperatorError } from '../operator-error.ts';

export function unwritable(folder: string, cause: unknown): OperatorError {
  return new OperatorError(
    `Cannot write to the data folder ${folder} (${codeOf(cause)}). Choose another with --data.`,
  );
}

/**
 * Creates the folder and keeps other servers out of it until the returned function is called. The
 * lock is an open transaction, which the system releases the moment its process dies.
 */
export function claimDataFolder(folder: string): () => void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    const lock = new Database(join(folder, 'server.lock'), { timeout: 0 });
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return () => {
      lock.exec('ROLLBACK');
      lock.close();
    };
  } catch (error) {
    if (codeOf(error) !== 'SQLITE_BUSY') throw unwritable(folder, error);
    throw new OperatorError(
      `Another Forca server is using the data folder ${folder}. Stop it, or choose another with --data.`,
    );
  }
}
