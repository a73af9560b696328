import { pick } from '@forca/engine';
import { Arena, randomFrom, reaches } from './arena.ts';
import { CUTS } from '../link.ts';

/** Each gives the time until play had resumed, from the fault or, for Redis, from its return. */
const FAULTS = {
  async 'server killed'(arena, random) {
    const index = pick([0, 1], random);
    const start = performance.now();
    await arena.servers[index].stop('SIGKILL');
    // The clients it served hear of it through their sockets, before any later command is answered.
    await arena.playing();
    await arena.playing();
    const resumedMs = performance.now() - start;
    await arena.startServer(index);
    return resumedMs;
  },

  async 'Redis killed'(arena) {
    await arena.redis.kill();
    await Promise.race(arena.actors.map((actor) => reaches(actor, ({ retrying }) => retrying)));
    await arena.redis.start();
    const start = performance.now();
    await Promise.all(arena.actors.map((actor) => reaches(actor, ({ retrying }) => !retrying)));
    await arena.playing();
    return performance.now() - start;
  },

  ...Object.fromEntries(
    CUTS.map((kind) => [`cut ${kind}`, (arena, random) => cut(arena, random, kind)]),
  ),
};

async function cut(arena, random, kind) {
  const table = pick(arena.tables, random);
  const actor = pick(table.actors, random);
  await actor.link.cut(kind);
  const start = performance.now();
  await reaches(actor, ({ status }) => status === 'offline');
  await arena.playing([table]);
  return performance.now() - start;
}

/** Plays through `count` faults, every kind once in each lap, and then audits the whole history. */
export async function playThroughFaults({ seed, count, onFault = () => undefined }) {
  const random = randomFrom(seed);
  const arena = new Arena();
  const resumes = Object.fromEntries(Object.keys(FAULTS).map((kind) => [kind, []]));
  try {
    await arena.open({ seed });
    let lap = [];
    for (let number = 1; number <= count; number++) {
      if (lap.length === 0) lap = Object.keys(FAULTS);
      const [kind] = lap.splice(Math.floor(random() * lap.length), 1);
      for (let moves = random() * 5; moves > 0; moves--) await arena.playing();
      resumes[kind].push(await FAULTS[kind](arena, random));
      onFault(number, kind);
    }
    return { ...(await arena.audit()), resumes };
  } finally {
    await arena.close();
  }
}
