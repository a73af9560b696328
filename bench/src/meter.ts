import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import type { RunningServer } from './servers/launch.ts';
import { percentile } from './statistics.ts';

/** Every connection that this process has open, whichever library made it. */
const sockets = new Set<Socket>();
subscribe('net.client.socket', (message) => {
  const { socket } = message as { socket: Socket };
  sockets.add(socket.once('close', () => sockets.delete(socket)));
});

export interface Cost {
  guessesPerSecond: number;
  /** Of the server, for each guess. */
  cpuMicros: number;
  /** What one client received for each guess, WebSocket framing and pings included. */
  bytes: number;
  p50Ms: number;
  p99Ms: number;
  /** The share of a core that the server used. */
  serverLoad: number;
  redisCpuMicros: number;
  redisBytes: number;
}

/** What it costs the server to play some guesses, in rooms of `players`. */
export async function meter(
  server: RunningServer,
  players: number,
  play: () => Promise<number[]>,
): Promise<Cost> {
  globalThis.gc?.();
  const [before, redisBefore] = [await server.read('cpu'), await server.redis?.usage()];
  const port = Number(new URL(server.base).port);
  const clients = [...sockets].filter((socket) => socket.remotePort === port);
  const received = (): number => clients.reduce((sum, socket) => sum + socket.bytesRead, 0);
  const [bytesBefore, start] = [received(), performance.now()];

  const delaysMs = await play();

  const seconds = (performance.now() - start) / 1000;
  const [after, redisAfter] = [await server.read('cpu'), await server.redis?.usage()];
  const guesses = delaysMs.length;
  const inRedis = (field: 'cpuMicros' | 'networkBytes'): number =>
    ((redisAfter?.[field] ?? 0) - (redisBefore?.[field] ?? 0)) / guesses;
  return {
    guessesPerSecond: guesses / seconds,
    cpuMicros: (after.cpuMicros - before.cpuMicros) / guesses,
    bytes: (received() - bytesBefore) / guesses / players,
    p50Ms: percentile(delaysMs, 0.5),
    p99Ms: percentile(delaysMs, 0.99),
    serverLoad: (after.cpuMicros - before.cpuMicros) / 1e6 / seconds,
    redisCpuMicros: inRedis('cpuMicros'),
    redisBytes: inRedis('networkBytes'),
  };
}
