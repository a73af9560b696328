import { openTables, playAtRate, playFlatOut } from '../load.ts';
import { meter, type Cost } from '../meter.ts';
import type { RunningServer } from '../servers/launch.ts';
import { warmUp } from './small-rooms.ts';

const GUESSES_PER_SECOND = 50;

interface Figures {
  bytesAt20: number;
  bytesAt200: number;
  /** For each update that one client gets. */
  cpuMicrosAt20: number;
  cpuMicrosAt200: number;
}

async function playRoomOf(server: RunningServer, players: number): Promise<Cost> {
  const tables = await openTables(server, 1, players);
  await playFlatOut(tables, 1);
  const cost = await meter(server, players, () => playAtRate(tables, GUESSES_PER_SECOND, 3));
  for (const table of tables) table.abandon();
  return cost;
}

/** One `turns` room of 20, then one of 200. */
export async function largeRoom(server: RunningServer): Promise<Figures> {
  await warmUp(server);
  const [small, large] = [await playRoomOf(server, 20), await playRoomOf(server, 200)];
  return {
    bytesAt20: small.bytes,
    bytesAt200: large.bytes,
    cpuMicrosAt20: small.cpuMicros / 20,
    cpuMicrosAt200: large.cpuMicros / 200,
  };
}
