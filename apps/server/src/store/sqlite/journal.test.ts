import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { ManualClock } from '../../../test/manual-clock.ts';
import { scratchFolder } from '../../../test/process.ts';
import { inDatabase } from '../../../test/tables.ts';
import * as patches from '../patches.ts';
import { SqliteStore } from './store.ts';

const HOUR_MS = 3_600_000;

async function open(options) {
  const place = { folder: scratchFolder(), clock: new ManualClock(), ...options };
  const store = await SqliteStore.open(place);
  const write = (key, over, value, { base, ...more } = {}) =>
    store.write(key, {
      over,
      expiresAt: place.clock.now() + 2.5 * HOUR_MS,
      ...patches.contentsOf(over > 0 ? base : undefined, value, over, store.patchesPerCopy),
      ...more,
    });
  return { ...place, store, write };
}

async function openForTest(options) {
  const opened = await open(options);
  onTestFinished(() => opened.store.close());
  return opened;
}

async function contentsOf(store) {
  const found = {};
  for await (const { key, version, body } of store.list())
    found[key] = { version, value: JSON.parse(body) };
  return found;
}

/** A guest has only the files to go by, as a server has after `kill -9`. */
async function onDisk({ folder, clock }) {
  const guest = await SqliteStore.open({ folder, clock, guest: true });
  return contentsOf(guest).finally(() => guest.close());
}

function patchesIn(folder) {
  const rows = inDatabase(folder, (it) => it.prepare('SELECT patch FROM journal').all());
  return rows.map(({ patch }) => patch);
}

const small = fc.oneof(fc.constantFrom(null, 1, 'é'), fc.array(fc.nat(2), { maxLength: 3 }));
const step = fc.record({
  key: fc.constantFrom('a', 'b', 'c'),
  value: fc.dictionary(fc.constantFrom('x', 'y'), small, { noNullPrototype: true }),
  does: fc.oneof(
    { weight: 8, arbitrary: fc.constant('patch') },
    { weight: 2, arbitrary: fc.constant('wait') },
    { weight: 3, arbitrary: fc.constantFrom('text', 'stale', 'remove', 'expire', 'keep') },
  ),
});

test('after any changes, memory and the files both hold what a plain map would', async () => {
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 30, maxLength: 40 }),
    async (steps) => {
      const opened = await open({ journalLength: 5 });
      const { store, clock, write } = opened;
      let model = {};
      const ends = {};
      for (const { key, value, does } of steps) {
        const version = model[key]?.version ?? 0;
        if (does === 'wait') clock.advance(HOUR_MS);
        else if (does === 'stale') expect(await write(key, version + 1, value)).toBe(false);
        else if (does === 'remove') await store.remove(key).then(() => (ends[key] = 0));
        else if (does === 'expire' || does === 'keep') {
          ends[key] = clock.now() + (does === 'keep' ? 5 * HOUR_MS : 0);
          await store.expire(key, ends[key]);
        } else {
          const base = does === 'text' ? undefined : model[key]?.value;
          expect(await write(key, version, value, { base })).toBe(true);
          model[key] = { version: version + 1, value };
          ends[key] = clock.now() + 2.5 * HOUR_MS;
        }
        model = Object.fromEntries(
          Object.entries(model).filter(([each]) => ends[each] > clock.now()),
        );
        expect([await contentsOf(store), await onDisk(opened)]).toEqual([model, model]);
      }
      expect(patchesIn(opened.folder).length).toBeLessThanOrEqual(5);
      await store.close();
      expect([await onDisk(opened), patchesIn(opened.folder)]).toEqual([model, []]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 8 });
});

test('a small change to a large document is stored small', async () => {
  const { folder, write } = await openForTest();
  const large = 'x'.repeat(1000);
  for (const turn of [0, 1, 2])
    await write('room', turn, { large, turn }, { base: { large, turn: turn - 1 } });
  expect(patchesIn(folder).at(-1)).toBe('{"turn":2}');
});

test('a busy document’s row is never far behind', async () => {
  const opened = await openForTest();
  for (let turn = 0; turn < 20; turn++)
    await opened.write('room', turn, { turn }, { base: { turn: turn - 1 } });
  const rows = inDatabase(opened.folder, (it) => it.prepare('SELECT body FROM documents').all());
  expect(rows).toEqual([{ body: '{"turn":16}' }]);
  expect(await onDisk(opened)).toEqual({ room: { version: 20, value: { turn: 19 } } });
});

test('of two changes over one version in one commit, the first wins', async () => {
  const { store, write } = await openForTest();
  await write('room', 0, { by: 'nobody' });
  const won = await Promise.all(['Ana', 'Bia'].map((by) => write('room', 1, { by }, { base: {} })));
  expect([won, (await store.read('room')).body]).toEqual([[true, false], '{"by":"Ana"}']);
});

test('a commit that fails half-way leaves nothing of itself, also in memory', async () => {
  const opened = await openForTest({ journalLength: 1 });
  const { store, write } = opened;
  for (const over of [0, 1])
    await Promise.all(['a', 'b'].map((key) => write(key, over, { over }, { base: {} })));
  const before = await contentsOf(store);
  const results = await Promise.allSettled([
    write('a', 2, { lost: true }, { base: { over: 1 } }),
    write('b', 2, { lost: true }, { base: { over: 1 }, expiresAt: 'never' }),
  ]);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(await contentsOf(store)).toEqual(before);
  expect(await write('a', 2, { kept: true }, { base: { over: 1 } })).toBe(true);
  expect(await onDisk(opened)).toEqual({ ...before, a: { version: 3, value: { kept: true } } });
});

test.for([
  ['removed', ({ store }) => store.remove('room')],
  ['erased', ({ write }) => write('room', 3, { name: 'nobody' }, { erasing: true })],
])('a name that is %s leaves no trace in the journal', async ([, erase]) => {
  const opened = await openForTest();
  for (const over of [0, 1, 2])
    await opened.write('room', over, { name: `pupil ${over}` }, { base: {} });
  const holders = () =>
    readdirSync(opened.folder)
      .filter((name) => /^forca\.db(-wal)?$/.test(name))
      .filter((name) => readFileSync(join(opened.folder, name)).includes('pupil'));
  expect(holders()).not.toEqual([]);
  await erase(opened);
  expect(holders()).toEqual([]);
});
