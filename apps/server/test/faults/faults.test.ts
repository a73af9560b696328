import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, test } from 'vitest';
import { FORCA, scratchFolder } from '../process.ts';
import { REDIS } from '../redis.ts';
import { Arena } from './arena.ts';
import { playThroughFaults } from './inflict.ts';
import { ledgersOf } from './ledgers.ts';
import { OnRedis } from './on-redis.ts';
import { OnSqlite } from './on-sqlite.ts';

const SIDE_BY_SIDE = { concurrent: true, timeout: 240_000 };

describe('no command is lost or doubled', SIDE_BY_SIDE, () => {
  test.runIf(REDIS)('while servers, Redis and wires fail', async ({ expect }) => {
    const { findings, tables } = await playThroughFaults(OnRedis, { seed: 1, count: 10 });
    expect(findings).toEqual([]);
    expect(tables.filter(({ commands }) => commands < 10)).toEqual([]);
  });

  // Windows cannot stop a process, which is how a checkpoint is caught.
  test.skipIf(process.platform === 'win32')(
    'when SQLite is killed in a checkpoint',
    async ({ expect }) => {
      const { findings, faults } = await playThroughFaults(OnSqlite, { seed: 1, count: 2 });
      expect(findings).toEqual([]);
      expect(faults).toContainEqual(expect.objectContaining({ inCheckpoint: true }));
    },
  );
});

/** A copy of the built command with changes to its store, each as `[file, pattern, text]`. */
function buildWith(...changes) {
  const [root, copy] = [join(dirname(FORCA), '..'), scratchFolder()];
  for (const path of ['package.json', 'bin', 'dist/node'])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  for (const [name, pattern, text] of changes) {
    const file = join(copy, 'dist/node/apps/server/src/store', name);
    const source = readFileSync(file, 'utf8');
    if (source.search(pattern) < 0) throw new Error(`${name} has no ${pattern}`);
    writeFileSync(file, source.replace(pattern, text));
  }
  return join(copy, 'bin/forca.js');
}

/** Acknowledges the first try at every third version from the ninth on, and stores nothing. */
const DROP_WRITES = `
  const tried = (this.tried ??= new Set());
  const id = key + ' ' + version.over;
  if (version.over > 6 && version.over % 3 === 2 && !tried.has(id))
    return tried.add(id), Promise.resolve(true);`;

describe('the audit finds lost commands', SIDE_BY_SIDE, () => {
  test.runIf(REDIS)('if Redis writes over any version', async ({ expect, onTestFinished }) => {
    const arena = new Arena(new OnRedis());
    onTestFinished(() => arena.close());
    const command = buildWith(
      ['redis/hash.js', /^if .* then return 0 end$/gm, ''],
      ['redis/store.js', /patchesPerCopy = \d+/, 'patchesPerCopy = 1'],
    );
    await arena.open({ seed: 1, command });
    const LOST = /stored command \S+ was lost/;
    let findings = '';
    // Some tables may never move again, so any one's command will do.
    for (let moves = 0; moves < 500 && !LOST.test(findings); moves++) {
      await Promise.race(arena.tables.map((table) => table.playing()));
      const ledgers = await ledgersOf(arena.setUp.writes());
      findings = ledgers
        .untaken()
        .flatMap(([, ledger]) => ledger.findings)
        .join();
    }
    expect(findings).toMatch(LOST);
  });

  test('at every table if SQLite drops writes', async ({ expect, onTestFinished }) => {
    const arena = new Arena(new OnSqlite());
    onTestFinished(() => arena.close());
    const command = buildWith(['sqlite/store.js', /write\(key, version\) \{/, `$&${DROP_WRITES}`]);
    await arena.open({ seed: 1, command });
    await arena.playUntil(({ commands }) => commands >= 20);
    await arena.rest();
    const losses = (await arena.audit()).filter((finding) => finding.includes('acknowledged'));
    expect([...new Set(losses.map((finding) => finding.split(':')[0]))]).toEqual(
      arena.tables.map(({ name }) => name),
    );
  });
});
