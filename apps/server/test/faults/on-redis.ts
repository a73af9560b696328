import { createReadStream, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pick } from '@forca/engine';
import { CUTS } from '../link.ts';
import { startForca } from '../process.ts';
import { freePort } from '../programs.ts';
import { startRedis } from '../redis.ts';
import { reaches } from './actor.ts';

/** The commands in an append-only file, as lists of words. No value of ours has a line break. */
async function* commandsIn(file) {
  let [words, linesLeft] = [[], 0];
  for await (const line of createInterface({
    input: createReadStream(file),
    crlfDelay: Infinity,
  })) {
    // After the count, each word is a line with its length and a line with itself.
    if (linesLeft === 0) [words, linesLeft] = [[], 2 * line.slice(1)];
    else if (--linesLeft % 2 === 0) words.push(line);
    if (linesLeft === 0) yield words;
  }
}

async function cut(kind, arena, random) {
  const table = pick(arena.tables, random);
  const index = Math.floor(random() * table.links.length);
  await table.links[index].cut(kind);
  const start = performance.now();
  await table.dropped(index);
  await table.playing();
  return { resumedMs: performance.now() - start };
}

/** Two servers on one Redis, whose append-only file is the log of every write. */
export class OnRedis {
  static title = 'Redis';

  static faults = {
    async 'A server killed'(arena, random) {
      const { setUp } = arena;
      const index = pick([0, 1], random);
      const start = performance.now();
      await setUp.servers[index].stop('SIGKILL');
      // The clients it served hear of it through their sockets, before any later command is answered.
      await arena.playing();
      await arena.playing();
      const resumedMs = performance.now() - start;
      await setUp.startServer(index);
      return { resumedMs };
    },

    async 'Redis killed, timed from its return'(arena) {
      const { redis } = arena.setUp;
      const clients = arena.tables.flatMap(({ clients = [] }) => clients);
      await redis.kill();
      await Promise.race(clients.map((client) => reaches(client, ({ retrying }) => retrying)));
      await redis.start();
      const start = performance.now();
      await Promise.all(clients.map((client) => reaches(client, ({ retrying }) => !retrying)));
      await arena.playing();
      return { resumedMs: performance.now() - start };
    },

    ...Object.fromEntries(CUTS.map((kind) => [`A command cut ${kind}`, cut.bind(null, kind)])),
  };

  servers = [];

  async start(command) {
    this.command = command;
    this.redis = await startRedis();
    this.ports = [await freePort(), await freePort()];
    await Promise.all(this.ports.map((_, index) => this.startServer(index)));
  }

  async startServer(index) {
    this.servers[index] = await startForca({
      port: this.ports[index],
      data: this.redis.dir,
      args: ['--redis-url', this.redis.url, '--no-rate-limit'],
      command: this.command,
    });
  }

  async stop() {
    await Promise.all(this.servers.map((server) => server.stop('SIGKILL')));
    await this.redis?.kill();
  }

  /** Only whole transactions count, as they do when Redis starts. */
  async *writes() {
    const folder = join(this.redis.dir, 'appendonlydir');
    const file = readdirSync(folder).find((name) => name.endsWith('.incr.aof'));
    let write;
    for await (const [name, key, ...words] of commandsIn(join(folder, file))) {
      if (name === 'MULTI') write = undefined;
      if (name === 'EXEC' && write) yield write;
      if (name !== 'HSET') continue;
      const fields = Object.fromEntries(
        words.flatMap((word, at) => (at % 2 ? [] : [[word, words[at + 1]]])),
      );
      const patch = fields[fields.version];
      const copy = patch ? undefined : (fields.copy ?? fields.body);
      write = { key: key.replace('forca:', ''), version: Number(fields.version), copy, patch };
    }
  }

  removeData() {
    if (this.redis) rmSync(this.redis.dir, { recursive: true, force: true });
  }
}
