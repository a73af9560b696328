import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { openBoardgameTable } from '../tables/boardgame.ts';
import { openColyseusTable } from '../tables/colyseus.ts';
import { openForcaTable } from '../tables/forca.ts';
import { openRelayTable } from '../tables/relay.ts';
import type { OpenTable, Table } from '../tables/table.ts';
import type { ServerName } from './names.ts';
import type { Question, Reading } from './probe.ts';
import { built, CORES, heard, scratchFolder, startProgram } from './program.ts';
import { startRedis, type RunningRedis } from './redis.ts';

export interface RunningServer {
  /** Ending in a slash. */
  base: string;
  redis?: RunningRedis;
  openTable(players: number): Promise<Table>;
  read(question: Question): Promise<Reading>;
}

/** The driver is one address, and makes more rooms in a minute than an address may. */
const SERVE = ['serve', '--host=127.0.0.1', '--port=0', '--log-level=warn', '--no-rate-limit'];

async function start(args: string[], open: OpenTable): Promise<RunningServer> {
  const probe = pathToFileURL(built('probe.js')).href;
  const command = [process.execPath, '--expose-gc', '--import', probe, ...args];
  const child = startProgram(command, CORES.server, ['ignore', 'pipe', 'inherit', 'ipc']);
  const [, port] = await heard(child, /http:\/\/[\w.]+:(\d+)\//);
  const base = `http://127.0.0.1:${port}/`;
  return {
    base,
    openTable: (players) => open(base, players),
    async read(question) {
      child.send(question);
      return ((await once(child, 'message')) as [Reading])[0];
    },
  };
}

function onSqlite(checkout: string): Promise<RunningServer> {
  return start(
    [join(checkout, 'bin/forca.js'), ...SERVE, '--data', scratchFolder()],
    openForcaTable,
  );
}

async function onRedis(checkout: string): Promise<RunningServer> {
  const redis = await startRedis();
  const args = [join(checkout, 'bin/forca.js'), ...SERVE, '--redis-url', redis.url];
  return { ...(await start(args, openForcaTable)), redis };
}

/** Each starts a server that lasts as long as this process. `baseline` is another checkout of Forca. */
export const LAUNCH: Record<ServerName, (baseline: string) => Promise<RunningServer>> = {
  sqlite: () => onSqlite(built('../..')),
  redis: () => onRedis(built('../..')),
  'baseline-sqlite': onSqlite,
  'baseline-redis': onRedis,
  relay: () => start([built('relay.js')], openRelayTable),
  boardgame: () => start([built('boardgame.js')], openBoardgameTable),
  colyseus: () => start([built('colyseus.js')], openColyseusTable),
  'colyseus-immediate': () => start([built('colyseus.js'), '--immediate'], openColyseusTable),
};
