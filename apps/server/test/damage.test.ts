// Whatever is damaged in the store harms only itself.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join as inFolder } from 'node:path';
import { fetchHistory, fetchLesson, fetchRoom, TeacherClient } from '@forca/client';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { Game } from '../../../packages/protocol/test/game.ts';
import { scripts } from '../../../packages/protocol/test/scripts.ts';
import { backUp } from '../src/store/backup.ts';
import { decode } from '../src/store/collection.ts';
import { KINDS } from '../src/store/kinds.ts';
import { openStore } from '../src/store/open-store.ts';
import { serve } from './in-process.ts';
import { begin, onDisk, Pupil, reportOf, serveOnRedis } from './lessons/school.ts';
import { ManualClock } from './manual-clock.ts';
import { join, midRound } from './players.ts';
import { forca, scratchFolder, startForca } from './process.ts';
import { connect } from './raw-socket.ts';
import { REDIS, startRedis } from './redis.ts';
import { contentsOf, copyOfDatabase } from './samples.ts';
import { change, inDatabase } from './tables.ts';

const { madeAt, rooms, lesson, homework } = contentsOf('d394bfe');
const { turns, race } = rooms;
const SECRETS = /coração|Bate no peito|xablau|abacaxi|goiaba|pitanga|Duda|Edu\b/;

/** Every byte that the two tables hold under a key. */
const bytesOf = (data, key) =>
  inDatabase(data, (database) =>
    ['hex(body) FROM documents', 'hex(patch) FROM journal'].map((from) =>
      database.prepare(`SELECT ${from} WHERE key = ?`).raw().all([key]),
    ),
  );

const serveSample = (data) => serve({ data, clock: new ManualClock(Date.parse(madeAt)) });

/** The sample, with the only document of a kind, or that of the `turns` room, cut short. */
async function withCut(kind) {
  const data = copyOfDatabase('d394bfe');
  const like = kind === 'chat' ? `chat:${turns.code}` : `${kind}:%`;
  change(
    data,
    'UPDATE documents SET body = substr(body, 1, length(body) - 3) WHERE key LIKE ?',
    like,
  );
  const server = await serveSample(data);
  return { server, teacher: new TeacherClient(server.base, lesson) };
}

test('every room that the rules can reach passes its schema unchanged', () => {
  const watch = ({ room }, { before }) => {
    if (room === before) return;
    const body = JSON.stringify({ format: 1, value: room });
    const decoded = decode(KINDS.room, body);
    if (!decoded.ok || room.counts.turns % 8 === 0)
      expect(decoded, body).toEqual({ ok: true, value: JSON.parse(body).value });
  };
  const [numRuns, seed] = [process.env.GAMES ?? 40, process.env.SEED ?? 1].map(Number);
  fc.assert(
    fc.property(scripts, (script) => void new Game(script, { watch })),
    { numRuns, seed },
  );
});

test('a setting that a stored room lacks gets its default, and the room is stored again whole', async () => {
  const data = copyOfDatabase('d394bfe');
  change(data, `UPDATE journal SET patch = replace(patch, '"categories":[],', '')`);
  const server = await serveSample(data);
  const host = await join({ base: server.base, code: turns.code, key: turns.keys.host });
  expect(host.view.settings.categories).toEqual([]);
  await host.does('endRound');
  await host.does('configure', { settings: { categories: ['animals'] } });
  const { value } = JSON.parse((await server.store.read(`room:${turns.code}`)).body);
  expect(value.settings.categories).toEqual(['animals']);
});

const LAST_ENTRY = 'id = (SELECT max(id) FROM journal WHERE key = ?1)';

test.for([
  [
    'a renamed field',
    `UPDATE journal SET patch = replace(patch, '"seats"', '"seatq"') WHERE key = ?`,
  ],
  [
    'a cut entry',
    `UPDATE journal SET patch = substr(patch, 1, length(patch) - 9) WHERE key = ? AND patch LIKE '%coração%'`,
  ],
  ['a lost entry', `DELETE FROM journal WHERE key = ? AND version = 9`],
  ['a lost row', `DELETE FROM documents WHERE key = ?`],
  [
    'bytes that are no text',
    `UPDATE journal SET patch = CAST(patch || x'ff' AS TEXT) WHERE ${LAST_ENTRY}`,
  ],
  ['an entry that is no patch', `UPDATE journal SET patch = '7' WHERE ${LAST_ENTRY}`],
])('a real server with %s in one room refuses that room alone', async ([damage, sql]) => {
  const data = copyOfDatabase('d394bfe');
  const key = `room:${turns.code}`;
  for (const table of ['documents', 'journal'])
    change(data, `UPDATE ${table} SET expires_at = ?`, Date.now() + 3_600_000);
  change(data, sql, key);
  const bytes = bytesOf(data, key);

  const server = await startForca({ data });
  onTestFinished(() => server.stop('SIGKILL'));
  const { base } = server;
  expect((await join({ base, code: turns.code, key: turns.keys.guest })).state.reason).toBe(
    'damaged',
  );
  expect(await fetchRoom(base, turns.code)).toMatchObject({ code: 'damaged' });
  expect((await fetch(`${base}r/${turns.code}`)).status).toBe(200);
  await (await join({ base, code: race.code, key: race.keys.guest })).guesses('o');

  const backup = await forca('backup', inFolder(scratchFolder(), 'backup'), '--data', data);
  expect(backup).toMatchObject({ status: 0, stdout: expect.stringContaining(': 17') });
  expect(await server.stop()).toBe(0);
  for (const output of [backup.stderr, server.output.stderr]) {
    expect(output).toContain(key);
    expect(output).not.toMatch(SECRETS);
  }
  // Entries that still replay are written into the row, wrong field and all.
  if (damage === 'a renamed field')
    expect(onDisk({ data }, ['"seatq"', 'coração'])).toHaveLength(2);
  else expect(bytesOf(data, key)).toEqual(bytes);
});

test('a damaged page of the file harms only the documents on it', async () => {
  const first = await serve();
  const { code, players } = await midRound(first);
  const body = JSON.stringify({ format: 1, value: Array(2000).fill({ word: 'jabuticaba' }) });
  await first.store.write('list:long', { over: 0, body, expiresAt: first.clock.now() + 60_000 });
  await first.stop();
  const data = scratchFolder();
  cpSync(first.data, data, { recursive: true });
  const file = inFolder(data, 'forca.db');
  const bytes = readFileSync(file);
  // A long value is a chain of pages, each of which starts with the number of the next.
  const page = Math.floor(bytes.indexOf('{"word":"jabuticaba"},'.repeat(180)) / 4096);
  writeFileSync(file, bytes.fill(0x7f, page * 4096, page * 4096 + 4));

  const server = await serve({ data });
  await (await join({ base: server.base, code, key: players[1].key })).guesses('a');
  const saved = await backUp(server.store, inFolder(scratchFolder(), 'backup'), server.clock);
  expect(saved).toEqual({ documents: 1, damaged: ['list:long'] });
});

test('a room plays on without its chat, history and list', async () => {
  const data = copyOfDatabase('d394bfe');
  change(data, `UPDATE documents SET body = '[' WHERE key LIKE 'chat:%' OR key LIKE 'list:%'`);
  const expiresAt = Date.parse(madeAt) + 60_000;
  change(data, `INSERT INTO documents VALUES (?, 1, ?, '')`, `history:${turns.code}:0`, expiresAt);
  const { base, store } = await serveSample(data);
  const host = await join({ base, code: turns.code, key: turns.keys.host });
  await join({ base, code: turns.code, key: turns.keys.guest });
  expect(await host.send({ type: 'chat', text: 'oi' })).toMatchObject({ code: 'damaged' });
  await host.does('endGame');
  await host.does('configure', { settings: { setter: 'list' } });
  await host.does('start');
  await host.sees(({ round }) => round?.fallback);
  expect(await fetchHistory(base, turns.code)).toMatchObject({ code: 'damaged' });
  expect((await store.read(`chat:${turns.code}`)).body).toBe('[');
});

test('a damaged lesson is refused, to its teacher and to its pupils', async () => {
  const { server, teacher } = await withCut('lesson');
  const answers = [
    await teacher.report(),
    await fetchLesson(server.base, lesson.code),
    await new Pupil(server, lesson, homework.key).open(),
  ];
  expect(answers.map(({ code }) => code)).toEqual(['damaged', 'damaged', 'damaged']);
  expect(server.logs).toEqual([expect.stringContaining(`lesson:${lesson.code} is damaged`)]);
});

test.for([
  ['lesson-attempt', { games: 0, attempts: 1 }, 'Edu', 'Duda'],
  ['lesson-game', { games: 1, attempts: 0 }, 'Duda', 'Edu'],
])(
  'a report says that a damaged %s is missing, and it goes only with its own pupil',
  async ([kind, missing, lost, kept]) => {
    const { server, teacher } = await withCut(kind);
    const holdsPart = async () => {
      for await (const { key } of server.store.list()) if (key.startsWith(`${kind}:`)) return true;
      return false;
    };
    expect(await reportOf(server, lesson)).toMatchObject({ missing, pupils: [{ name: kept }] });
    expect([(await teacher.deletePupil(kept)).ok, await holdsPart()]).toEqual([true, true]);
    expect([(await teacher.deletePupil(lost)).ok, await holdsPart()]).toEqual([true, false]);
    await (await begin(server, lesson, 'Gil')).guesses('a');
  },
);

test('a report says so when the store has dropped attempts', async () => {
  const server = await serveSample(copyOfDatabase('d394bfe'));
  expect(await reportOf(server, lesson)).not.toHaveProperty('missing');
  for await (const { key } of server.store.list())
    if (key.startsWith('lesson-attempt:')) await server.store.remove(key);
  expect(await reportOf(server, lesson)).toMatchObject({ attempts: 0, missing: { attempts: 1 } });
});

test('a lesson with damaged parts can be deleted whole', async () => {
  const data = copyOfDatabase('d394bfe');
  change(
    data,
    `UPDATE documents SET body = body || '!' WHERE key LIKE 'lesson-%' AND key NOT LIKE 'lesson-game%'`,
  );
  change(data, `UPDATE journal SET patch = patch || '!' WHERE patch LIKE '%goiaba%'`);
  const server = await serveSample(data);
  expect((await reportOf(server, lesson)).missing).toEqual({ games: 1, attempts: 1 });
  expect(await new TeacherClient(server.base, lesson).deleteLesson()).toMatchObject({ ok: true });
  expect(onDisk(server, ['goiaba', 'pitanga', 'Prof', lesson.code])).toEqual([]);
});

test.runIf(REDIS)('players are told when their room is damaged under them', async () => {
  const redis = await startRedis();
  onTestFinished(() => redis.kill());
  const clock = new ManualClock();
  const store = await openStore({ redisUrl: redis.url, clock, onError() {} });
  const server = await serve({ store, clock });
  const [lost, kept] = [await midRound(server), await midRound(server)];
  await redis.call('HSET', `forca:room:${lost.code}`, 'body', '{"format":1,"value":{}}');
  await server.rooms.review();
  await lost.players[1].reaches(({ reason }) => reason === 'damaged');
  await kept.players[1].guesses('a');
});

test.runIf(REDIS).for([
  ['a lost patch', 'HDEL', '3'],
  ['a cut patch', 'HSET', '3', '{"value":'],
  ['a lost copy', 'HDEL', 'copy'],
  ['a version that no patch leads to', 'HINCRBY', 'version', 1],
])('a room in Redis with %s is refused and left untouched', async ([, command, ...values]) => {
  const { redis, servers } = await serveOnRedis(2);
  const { code, players } = await midRound(servers[0]);
  await servers[0].stop();
  const key = `forca:room:${code}`;
  await redis.call(command, key, ...values);
  const fields = await redis.call('HGETALL', key);
  const { base, store, clock } = servers[1];
  expect((await join({ base, code, key: players[1].key })).state.reason).toBe('damaged');
  const saved = await backUp(store, inFolder(scratchFolder(), 'backup'), clock);
  expect(saved.damaged).toEqual([`room:${code}`]);
  expect(await redis.call('HGETALL', key)).toEqual(fields);
});

test.for([
  ['its view', 'game', 'damaged'],
  ['a seat’s view', 'claims', 'damaged'],
  ['its jobs', 'records', null],
])('an exception in %s stays in that room', async ([, field, reason]) => {
  const server = await serve();
  const [broken, other] = [await midRound(server), await midRound(server)];
  const visit = server.rooms.visit(broken.code, null);
  await visit.admitted;
  const { queue } = visit.room;
  queue.adopt({ version: 1000, value: { ...queue.room, [field]: undefined } });
  const tab = await connect(server, other.code, { key: other.players[1].key });
  await broken.players[0].wake();
  await server.rooms.review();
  visit.end();

  expect(await tab.command({ id: '1', type: 'back' })).toEqual({ ok: true });
  if (reason) await broken.players[0].reaches((state) => state.reason === reason);
  expect(server.logs.join()).toContain('TypeError');
  if (reason) expect(server.logs.join()).toContain(`room:${broken.code}`);
});

test.runIf(REDIS)(
  'a key in Redis that is not as it was written is damaged, and no outage',
  async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.kill());
    const clock = new ManualClock();
    const store = await openStore({ redisUrl: redis.url, clock, onError() {} });
    const server = await serve({ store, clock });
    const { code } = await midRound(server);
    const body = await redis.call('HGET', `forca:room:${code}`, 'body');
    await redis.call('SET', 'forca:room:BCDFGH', body);
    await redis.call('HSET', 'forca:room:BCDFGJ', 'version', 'x', 'body', body);
    await redis.call('HSET', 'forca:room:BCDFGK', 'version', 1);
    await redis.call('PERSIST', `forca:room:${code}`);
    const codes = ['BCDFGH', 'BCDFGJ', 'BCDFGK'];
    for (const each of codes)
      expect((await connect(server, each, { name: 'Ana' })).refusal.code).toBe('damaged');
    const { documents, damaged } = await backUp(store, inFolder(scratchFolder(), 'backup'), clock);
    expect([documents, damaged.sort()]).toEqual([1, codes.map((each) => `room:${each}`)]);
  },
);
