import { Arena, randomFrom } from './arena.ts';

/**
 * Plays through `count` faults on a new store, every kind once in each lap, and then audits the
 * whole history. Each of `faults` has its `kind`, and the time until play had resumed.
 */
export async function playThroughFaults(SetUp, { seed, count, onFault = () => undefined }) {
  const random = randomFrom(seed);
  const arena = new Arena(new SetUp());
  const faults = [];
  try {
    await arena.open({ seed });
    let lap = [];
    while (faults.length < count) {
      if (lap.length === 0) lap = Object.keys(SetUp.faults);
      const [kind] = lap.splice(Math.floor(random() * lap.length), 1);
      await arena.playing();
      faults.push({ kind, ...(await SetUp.faults[kind](arena, random)) });
      onFault(kind);
    }
    await arena.playUntil(({ rounds }) => rounds > 0);
    await arena.rest();
    await arena.inspect();
    const tables = arena.tables.map(({ name, commands, rounds }) => ({ name, commands, rounds }));
    return { findings: await arena.audit(), faults, tables };
  } finally {
    await arena.close();
  }
}
