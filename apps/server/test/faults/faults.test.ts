import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FORCA, scratchFolder } from '../process.ts';
import { REDIS } from '../redis.ts';
import { Arena } from './arena.ts';
import { lostWrites, statesOf } from './audit.ts';
import { playThroughFaults } from './inflict.ts';

test.runIf(REDIS)(
  'no command is lost or doubled while servers, Redis and wires fail',
  { timeout: 240_000 },
  async () => {
    const { faults, rounds, commands } = await playThroughFaults({ seed: 1, count: 10 });
    expect(faults).toEqual([]);
    expect(Math.min(...rounds)).toBeGreaterThan(0);
    expect(commands).toBeGreaterThan(100);
  },
);

/** A copy of the built command whose Redis script writes whole rooms over any version. */
function buildWithoutVersionTest() {
  const [root, copy] = [join(dirname(FORCA), '..'), scratchFolder()];
  for (const path of ['package.json', 'bin', 'dist/node'])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  const change = (name, from, to) => {
    const file = join(copy, 'dist/node/apps/server/src/store', name);
    const text = readFileSync(file, 'utf8');
    expect(text).toMatch(from);
    writeFileSync(file, text.replace(from, to));
  };
  change('redis/hash.js', /^if .* then return 0 end$/gm, '');
  change('redis/store.js', /patchesPerCopy = \d+/, 'patchesPerCopy = 1');
  return join(copy, 'bin/forca.js');
}

test.runIf(REDIS)(
  'without the version test, the audit finds a lost command',
  { timeout: 240_000 },
  async () => {
    const arena = new Arena();
    onTestFinished(() => arena.close());
    await arena.open({ seed: 1, command: buildWithoutVersionTest() });
    const finding = await new Promise((resolve) => {
      for (const { code } of arena.tables) {
        arena.accepted.on(code, () => lostWrites(statesOf(arena.redis.dir, code)).forEach(resolve));
      }
    });
    expect(finding).toMatch(/stored command \S+ was lost/);
  },
);
