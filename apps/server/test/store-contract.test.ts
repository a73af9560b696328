import { EventEmitter, once } from 'node:events';
import * as v from 'valibot';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { systemClock } from '../src/clock.ts';
import { Collection } from '../src/store/collection.ts';
import { openStore } from '../src/store/open-store.ts';
import { connectRedis } from '../src/store/redis/connection.ts';
import { gather, join } from './players.ts';
import { serve } from './in-process.ts';
import { scratchFolder } from './process.ts';
import { REDIS, startCluster, startRedis } from './redis.ts';

const later = Date.now() + 3_600_000;
const NOTES = { name: 'notes', lifeMs: 60_000, busy: true, watched: true, schema: v.any() };
const notesIn = (store) => new Collection(NOTES, { store, clock: systemClock, onError() {} });
const draft = (over, body, expiresAt = later) => ({ over, body, expiresAt });

describe.for([
  { name: 'SQLite', start: undefined },
  { name: 'Redis', start: startRedis },
  { name: 'Redis Cluster', start: startCluster },
])('$name', ({ start }) => {
  if (start && !REDIS) return void test.skip('needs redis-server');
  const data = scratchFolder();
  let redis, store;
  const open = () =>
    openStore({ data, redisUrl: redis?.url, clock: systemClock, onError: () => undefined });
  beforeAll(async () => {
    redis = await start?.();
    store = await open();
  });
  afterAll(async () => {
    await store.close();
    await redis?.kill();
  });

  test('a write needs the version that stands', async () => {
    expect([await store.read('a'), await store.versionOf('a')]).toEqual([undefined, 0]);
    expect(await store.write('a', draft(1, 'early'))).toBe(false);
    expect(await store.write('a', draft(0, 'first'))).toBe(true);
    expect(await store.write('a', draft(0, 'again'))).toBe(false);
    expect(await store.write('a', { ...draft(1, 'coração 🎈 "\n'), durable: true })).toBe(true);
    expect(await store.write('a', draft(1, 'stale'))).toBe(false);
    expect(await store.read('a')).toEqual({ version: 2, body: 'coração 🎈 "\n' });
    expect(await store.versionOf('a')).toBe(2);
  });

  test('of many writers over one version, exactly one wins', async () => {
    const bodies = Array.from({ length: 20 }, (_, index) => `writer ${index}`);
    const won = await Promise.all(bodies.map((body) => store.write('b', draft(0, body))));
    expect(bodies.filter((_, index) => won[index])).toEqual([(await store.read('b')).body]);
  });

  test('an expired or removed document is gone, and its key is free', async () => {
    for (const end of [() => store.expire('c', Date.now() - 1), () => store.remove('c')]) {
      expect(await store.write('c', draft(0, 'body'))).toBe(true);
      await end();
      await store.expire('c', later);
      expect([await store.read('c'), await store.versionOf('c')]).toEqual([undefined, 0]);
      expect(await store.write('c', draft(1, 'late'))).toBe(false);
    }
  });

  test('it lists what it holds, with each expiry, also after it is opened again', async () => {
    const keys = Array.from({ length: 300 }, (_, index) => `listed:${index}`);
    await Promise.all(keys.map((key) => store.write(key, draft(0, key))));
    await store.expire(keys[0], later + 5);
    await store.close();
    store = await open();
    const found = new Map();
    for await (const document of store.list()) found.set(document.key, document);
    expect([...found.keys()].filter((key) => key.startsWith('listed:')).sort()).toEqual(
      keys.toSorted(),
    );
    expect(found.get(keys[0])).toEqual({
      key: keys[0],
      version: 1,
      body: keys[0],
      expiresAt: later + 5,
    });
    for (const node of redis?.nodes ?? []) expect(await node.call('DBSIZE')).toBeGreaterThan(50);
  });

  test('an older format is migrated, and a newer one is refused', async () => {
    const storage = { store, clock: systemClock, onError() {} };
    const kind = { name: 'pet', lifeMs: 60_000 };
    const older = new Collection({ ...kind, schema: v.string() }, storage);
    const schema = v.object({ name: v.string(), legs: v.optional(v.number()) });
    const newer = new Collection({ ...kind, schema, migrations: [(name) => ({ name })] }, storage);
    await older.write('1', 0, 'tatu');
    expect(await newer.update('1', (pet) => ({ ...pet, legs: 4 }))).toEqual({
      name: 'tatu',
      legs: 4,
    });
    await expect(older.update('1', () => 'onça')).rejects.toMatchObject({ code: 'newer-format' });
    expect((await newer.read('1')).value.name).toBe('tatu');
  });

  test('a document that is written in patches is read and listed whole', async () => {
    const notes = notesIn(store);
    const large = 'x'.repeat(1000);
    let stored = { version: 0 };
    for (let turn = 0; turn < 2 * store.patchesPerCopy + 3; turn++) {
      const before = turn % 5 === 4 ? await notes.read('1') : stored;
      stored = await notes.writeOver('1', before, { large, turn });
      expect(await notes.writeOver('1', before, { large, turn: 'late' })).toBeUndefined();
      expect(await notes.read('1')).toEqual(stored);
    }
    const listed = [];
    for await (const { key, body } of store.list()) if (key === 'notes:1') listed.push(body);
    expect(listed).toEqual([JSON.stringify({ format: 1, value: stored.value })]);
  });

  test.runIf(start)('an erasing write leaves no earlier copy or patch', async () => {
    const { commands, subscriber } = await connectRedis(redis.url, () => undefined);
    onTestFinished(() => [commands, subscriber].forEach((client) => client.disconnect()));
    const held = async () =>
      (await commands.hvals('forca:notes:2')).join().match(/pupil \d|nobody/g);
    const notes = notesIn(store);
    for (const number of [1, 2, 3]) await notes.update('2', () => ({ name: `pupil ${number}` }));
    expect((await held()).sort()).toEqual(['pupil 1', 'pupil 2', 'pupil 3']);
    await notes.update('2', () => ({ name: 'nobody' }), { erasing: true });
    expect(await held()).toEqual(['nobody']);
  });

  test.runIf(start)(
    'a watcher hears the patches of others in order, also after losing its connection',
    async () => {
      const other = await open();
      onTestFinished(() => other.close());
      const [mine, theirs] = [notesIn(store), notesIn(other)];
      const events = new EventEmitter();
      const hears = async (work) => (await Promise.all([once(events, 'mine'), work()]))[0][0];
      const subscribed = () => Promise.all([once(events, 'mine'), once(events, 'theirs')]);
      onTestFinished(mine.watch('3', (change) => events.emit('mine', change)));
      onTestFinished(theirs.watch('3', () => events.emit('theirs')));
      await subscribed();

      let [known] = await Promise.all([
        mine.writeOver('3', { version: 0 }, { words: 'own' }),
        once(events, 'theirs'),
      ]);
      const follows = async (words) => {
        const change = await hears(() => theirs.update('3', () => ({ words })));
        expect(change.patch).toBe(JSON.stringify({ value: { words } }));
        known = mine.after(known, change);
        expect(known).toEqual(await mine.read('3'));
      };
      await follows('two words');
      await follows('three');

      const resubscribed = subscribed();
      for (const node of redis.nodes ?? [redis])
        await node.call('CLIENT', 'KILL', 'TYPE', 'pubsub');
      await resubscribed;
      await follows('four');
      expect(
        await hears(() => theirs.write('3', known.version, { words: 'whole' })),
      ).toBeUndefined();
    },
  );

  test.runIf(start)('players on two servers share a game and its chat', async () => {
    const [one, two] = [await serve({ store: await open() }), await serve({ store: await open() })];
    const { code, players } = await gather(one, [], { mode: 'race' });
    const [ana] = players;
    const racers = await Promise.all(
      [one, two, one, two].map(({ base }) => join({ base, code, name: 'Bia' })),
    );
    await ana.does('start');
    await ana.does('setWord', { word: 'jabuticaba' });
    await Promise.all(
      racers.map(async (racer) => {
        await racer.does('chat', { text: 'oi' });
        for (const letter of 'jabutic') await racer.guesses(letter);
      }),
    );
    for (const player of [ana, ...racers]) {
      const { round } = await player.sees(({ phase }) => phase === 'reveal');
      expect(racers.map(({ seat }) => round.points[seat]).sort()).toEqual([45, 50, 55, 60]);
      await player.reaches(({ chat }) => chat.length === 4);
    }
  });
});
