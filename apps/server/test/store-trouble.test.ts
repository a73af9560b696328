import { execFileSync } from 'node:child_process';
import { newSeatKey, openRoom } from '@forca/client';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from './in-process.ts';
import { gather, midRound } from './players.ts';
import { startForca } from './process.ts';
import { connect } from './raw-socket.ts';
import { tap } from './tap.ts';

async function tapped() {
  const line = tap();
  return { ...(await serve({ wrap: line.wrap })), line };
}

test('nobody hears of a guess before it is stored', async () => {
  const server = await tapped();
  const { code, players } = await midRound(server);
  const [ana, bia] = players;
  const watcher = await connect(server, code, { watch: true });
  const held = new Promise((resolve) => {
    server.line.onWrite = (_key, write) => new Promise((done) => resolve(() => done(write())));
  });
  let answered = false;
  const guess = bia.guesses('a').then(() => (answered = true));
  const release = await held;
  // Round trips on the same sockets, behind anything that was sent early.
  await Promise.all([bia.spell('uva'), watcher.socket.emitWithAck('nothing')]);
  expect([answered, bia.view.round.tried, watcher.heard.join()]).toEqual([
    false,
    [],
    expect.not.stringContaining('update'),
  ]);
  server.line.onWrite = (_key, write) => write();
  release();
  await guess;
  await ana.sees(({ round }) => round.tried.length === 1);
});

test('commands that wait together are written together', async () => {
  const server = await tapped();
  const { code, players } = await gather(server, []);
  const ana = await connect(server, code, { key: players[0].key });
  let writes = 0;
  server.line.onWrite = async (_key, write) => {
    if (writes++ === 0) await ana.socket.emitWithAck('nothing');
    return write();
  };
  const acks = await Promise.all(
    Array.from({ length: 30 }, (_, id) => ana.command({ id: `${id}`, type: 'back' })),
  );
  expect([acks.every(({ ok }) => ok), writes]).toEqual([true, 2]);
});

test('a write whose answer is lost is resent, and counts once', async () => {
  const server = await tapped();
  const [ana, bia] = (await midRound(server)).players;
  server.line.onWrite = async (_key, write) => {
    server.line.onWrite = (_next, writeNext) => writeNext();
    await write();
    throw new Error('Timed out');
  };
  await bia.guesses('a');
  const view = await ana.sees(({ round }) => round.feed.length > 0);
  expect([view.round.feed.length, view.players[bia.seat].score]).toEqual([1, 5]);
});

test('a join that was stored unbeknown to its server does not leave the seat online', async () => {
  const server = await tapped();
  const code = (await server.rooms.create({ keyHash: 'hash', name: 'Ana' })).value;
  server.line.onWrite = async (key, write) => {
    if (!key.startsWith('room:')) return write();
    server.line.onWrite = (_next, writeNext) => writeNext();
    await write();
    server.line.down = true;
    throw new Error('Timed out');
  };
  expect((await connect(server, code, { name: 'Bia' })).refusal.code).toBe('retry');
  const servers = async () =>
    JSON.parse((await server.store.read(`room:${code}`)).body).value.seats[1].servers;
  expect(await servers()).toHaveLength(1);
  server.line.down = false;
  await server.rooms.review();
  expect([await servers(), server.rooms.liveCount]).toEqual([[], 0]);
});

test('while the store is down all is told to try again, and then gets 20 s to play', async () => {
  const server = await tapped();
  const { code, players } = await midRound(server);
  const [ana, bia, caio] = players;
  const tab = await connect(server, code, { key: bia.key });
  server.line.down = true;
  expect(await tab.command({ id: '1', type: 'back' })).toEqual({ ok: false, code: 'retry' });
  expect(await openRoom(server.base, { key: newSeatKey(), name: 'Ana' })).toMatchObject({
    code: 'retry',
  });
  for (const room of [code, 'BCDFGH', 'BCDFGJ']) {
    expect((await connect(server, room, { name: 'Duda' })).refusal.code).toBe('retry');
  }
  expect(server.rooms.liveCount).toBe(1);
  const probes = await Promise.all(['healthz', 'readyz'].map((path) => fetch(server.base + path)));
  expect(probes.map(({ status }) => status)).toEqual([200, 503]);
  caio.close();
  server.clock.advance(120_000);
  await tab.sync();

  server.line.down = false;
  server.clock.advance(1000);
  expect((await tab.sync()).view.round).toMatchObject({
    feed: [],
    turn: { seat: bia.seat, remainingMs: 20_000 },
  });
  await server.rooms.review();
  await ana.sees(({ players }) => !players[caio.seat].online);
  expect((await fetch(`${server.base}readyz`)).status).toBe(200);
  expect(server.logs.length).toBeLessThan(4);
});

test.runIf(process.platform === 'linux')(
  'when the disk takes no more, play waits and resumes by itself',
  async () => {
    const server = await startForca();
    onTestFinished(() => server.stop('SIGKILL'));
    const [ana, bia] = (await midRound(server)).players;
    // The system refuses every write past this size of file, as it would on a full disk.
    const limitFiles = (bytes) =>
      execFileSync('prlimit', ['--pid', `${server.pid}`, `--fsize=${bytes}:`]);
    limitFiles(1);
    const guess = bia.guesses('a');
    await bia.reaches(({ retrying }) => retrying);
    expect((await fetch(`${server.base}readyz`)).status).toBe(503);
    expect(ana.view.round.tried).toEqual([]);
    limitFiles('unlimited');
    await guess;
    await ana.sees(({ round }) => round.tried.length === 1);
    expect((await fetch(`${server.base}readyz`)).status).toBe(200);
  },
);

test.each([
  ['fails', () => Promise.reject(new Error('The store is down'))],
  ['hangs', () => new Promise(() => {})],
])('a room’s page is served when the store %s', async (_trouble, troubled) => {
  const wrap = (store) => ({
    ...tap().wrap(store),
    read: (key) => (key.includes('BCDFGH') ? troubled() : store.read(key)),
  });
  const response = await fetch(`${(await serve({ wrap })).base}r/BCDFGH`);
  expect(response.status).toBe(200);
  expect(await response.text()).not.toContain('name="room"');
});
