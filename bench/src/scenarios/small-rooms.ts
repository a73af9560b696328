import { spawnSync } from 'node:child_process';
import { openTables, playAtRate, playFlatOut, stagger } from '../load.ts';
import { meter, type Cost } from '../meter.ts';
import type { RunningServer } from '../servers/launch.ts';

export const PLAYERS = 4;
const ROOMS = 500;
const GUESSES_PER_SECOND = 1000;
/** One whole cycle of Socket.IO's pings. */
const MEASURED_SECONDS = 10;
const FLAT_OUT_SECONDS = 2.5;
/** Enough for V8 to finish optimising, and for Forca's journal to fill and start costing. */
const WARM_UP_GUESSES = 16_000;
const WARM_UP_MOST_SECONDS = 8;
export const ROUND_GUESSES = 11;
/** Files that a process needs besides its connections. */
const SPARE_FILES = 100;

interface Figures extends Cost {
  saturation: number;
  saturatedLoad: number;
  connections: number;
  rssBytesEach: number;
  heapBytesEach: number;
  redisBytesEachRoom: number;
}

/** Pays a server's one-off costs (compiling, loading words, growing its heap) before any reading. */
export async function warmUp(server: RunningServer): Promise<void> {
  const tables = await openTables(server, 50, PLAYERS);
  await playFlatOut(tables, WARM_UP_MOST_SECONDS, WARM_UP_GUESSES);
  for (const table of tables) table.abandon();
}

async function playRooms(server: RunningServer, rooms: number): Promise<Figures> {
  await warmUp(server);
  const [empty, redisEmpty] = [await server.read('memory'), await server.redis?.usage()];
  const tables = await openTables(server, rooms, PLAYERS);
  // A reading of memory forces collections, which throw compiled code away.
  await playFlatOut(tables, WARM_UP_MOST_SECONDS / 2);
  const flatOut = await meter(server, PLAYERS, () => playFlatOut(tables, FLAT_OUT_SECONDS));
  await stagger(tables, ROUND_GUESSES);
  await playAtRate(tables, GUESSES_PER_SECOND, 1);
  const cost = await meter(server, PLAYERS, () =>
    playAtRate(tables, GUESSES_PER_SECOND, MEASURED_SECONDS),
  );
  const [full, redisFull] = [await server.read('memory'), await server.redis?.usage()];
  const connections = rooms * PLAYERS;
  return {
    ...cost,
    saturation: flatOut.guessesPerSecond,
    saturatedLoad: flatOut.serverLoad,
    connections,
    rssBytesEach: (full.rssBytes - empty.rssBytes) / connections,
    heapBytesEach: (full.heapBytes - empty.heapBytes) / connections,
    redisBytesEachRoom: ((redisFull?.memoryBytes ?? 0) - (redisEmpty?.memoryBytes ?? 0)) / rooms,
  };
}

export function smallRooms(server: RunningServer): Promise<Figures> {
  return playRooms(server, ROOMS);
}

/** Ten times the rooms, or as near as the limit on open files allows. */
export function manyRooms(server: RunningServer): Promise<Figures> {
  const files = Number(spawnSync('sh', ['-c', 'ulimit -n']).stdout) || Infinity;
  const rooms = Math.min(10 * ROOMS, Math.floor((files - SPARE_FILES) / PLAYERS));
  return playRooms(server, rooms);
}
