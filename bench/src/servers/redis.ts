import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { Redis } from 'ioredis';
import { CORES, heard, scratchFolder, startProgram } from './program.ts';

export interface RedisUsage {
  cpuMicros: number;
  networkBytes: number;
  memoryBytes: number;
}

export interface RunningRedis {
  url: string;
  usage(): Promise<RedisUsage>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** As durable as SQLite is for rooms: a write is in the log file before it is answered. */
export async function startRedis(): Promise<RunningRedis> {
  const port = await freePort();
  const settings = {
    port,
    bind: '127.0.0.1',
    dir: scratchFolder(),
    save: '',
    appendonly: 'yes',
    appendfsync: 'everysec',
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const command = [process.env.REDIS_PATH ?? 'redis-server', ...args];
  await heard(
    startProgram(command, CORES.driver, ['ignore', 'pipe', 'inherit']),
    /ready to accept/i,
  );

  const url = `redis://127.0.0.1:${port}`;
  const client = new Redis(url);
  async function usage(): Promise<RedisUsage> {
    const info = await client.info();
    const field = (name: string): number =>
      Number(new RegExp(`^${name}:(.+)`, 'm').exec(info)?.[1]);
    return {
      cpuMicros: (field('used_cpu_user') + field('used_cpu_sys')) * 1e6,
      networkBytes: field('total_net_input_bytes') + field('total_net_output_bytes'),
      memoryBytes: field('used_memory'),
    };
  }
  return { url, usage };
}
