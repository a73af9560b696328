import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../test/process.ts';
import { systemClock } from '../clock.ts';
import { CHANGES_PER_CHECKPOINT } from './sqlite-log.ts';
import { SqliteStore } from './sqlite.ts';

/** Resolves just as enough has been written to start a checkpoint. */
async function busyStore() {
  const folder = scratchFolder();
  const store = new SqliteStore({ folder, clock: systemClock });
  onTestFinished(() => store.close());
  const draft = { over: 0, expiresAt: Date.now() + 3_600_000 };
  await store.write('secret', { ...draft, body: 'a pupil’s name' });
  const keys = Array.from({ length: CHANGES_PER_CHECKPOINT }, (_, index) => `room:${index}`);
  await Promise.all(keys.map((key) => store.write(key, { ...draft, body: 'x'.repeat(1000) })));
  return { store, folder };
}

test('the log is copied to the database in the background', async () => {
  const { folder } = await busyStore();
  const size = () => statSync(join(folder, 'forca.db')).size;
  await expect.poll(size, { timeout: 30_000 }).toBeGreaterThan(5_000_000);
});

test('a document removed during a checkpoint leaves no trace on the disk', async () => {
  const { store, folder } = await busyStore();
  await store.remove('secret');
  const files = readdirSync(folder).filter((name) => /^forca\.db(-wal)?$/.test(name));
  expect(files).toHaveLength(2);
  expect(files.filter((name) => readFileSync(join(folder, name)).includes('pupil'))).toEqual([]);
});
