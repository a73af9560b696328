import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { openDatabase } from '../../src/store/sqlite/database.ts';
import { DATABASE_FILE } from '../../src/store/sqlite/files.ts';
import { scratchFolder, startForca } from '../process.ts';
import { freePort } from '../programs.ts';
import { checkpointAtDeath, killInCheckpoint } from './checkpoint.js';

/** The triggers run in the server's own transactions, so a write and its log are kept or lost together. */
const LOG = `
  CREATE TABLE writes (key TEXT, version INTEGER, copy TEXT, patch TEXT);
  CREATE TRIGGER patched AFTER INSERT ON journal
    BEGIN INSERT INTO writes VALUES (new.key, new.version, NULL, new.patch); END;
  CREATE TRIGGER made AFTER INSERT ON documents
    BEGIN INSERT INTO writes VALUES (new.key, new.version, new.body, NULL); END;
  CREATE TRIGGER replaced AFTER UPDATE OF body ON documents
    BEGIN INSERT INTO writes VALUES (new.key, new.version, new.body, NULL); END;`;

/** Made elsewhere and copied, since a connection that lingered here would spare the server its recovery. */
function createWithLog(file) {
  const folder = scratchFolder();
  const { database, close } = openDatabase(folder, false);
  database.exec(`${LOG} PRAGMA wal_checkpoint(TRUNCATE)`);
  close();
  copyFileSync(join(folder, DATABASE_FILE), file);
}

async function restart(arena) {
  const { setUp } = arena;
  const start = performance.now();
  await setUp.servers[0].stop('SIGKILL');
  const found = checkpointAtDeath(setUp.file);
  await setUp.startServer();
  await arena.playing();
  return { resumedMs: performance.now() - start, ...found };
}

/** One server on SQLite, with a table that logs every write. */
export class OnSqlite {
  static title = 'SQLite';

  static faults = {
    async 'The server killed in a checkpoint'(arena) {
      await killInCheckpoint(arena.setUp.servers[0].pid, arena.setUp.file);
      return restart(arena);
    },
    'The server killed at any moment': restart,
  };

  servers = [];
  data = scratchFolder();
  file = join(this.data, DATABASE_FILE);

  async start(command) {
    this.command = command;
    this.ports = [await freePort()];
    createWithLog(this.file);
    await this.startServer();
  }

  async startServer() {
    const { ports, data, command } = this;
    this.servers[0] = await startForca({
      port: ports[0],
      data,
      args: ['--no-rate-limit'],
      command,
    });
  }

  async stop() {
    await this.servers[0]?.stop('SIGKILL');
  }

  *writes() {
    const database = new Database(this.file);
    try {
      const [verdict] = database.prepare('PRAGMA integrity_check').raw().get();
      if (verdict !== 'ok') throw new Error(`The database is damaged: ${verdict}`);
      yield* database.prepare('SELECT * FROM writes ORDER BY rowid').iterate();
    } finally {
      database.close();
    }
  }

  removeData() {
    rmSync(this.data, { recursive: true, force: true });
  }
}
