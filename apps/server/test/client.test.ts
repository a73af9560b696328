// The client package against a real server.
import { openSocket } from '@forca/client';
import { LIMITS } from '@forca/engine';
import { expect, onTestFinished, test } from 'vitest';
import { openLink } from './link.ts';
import { serve } from './in-process.ts';
import { gather, join, midRound } from './players.ts';

async function linkTo(server) {
  const link = await openLink([server.port]);
  onTestFinished(() => link.close());
  return link;
}

test('the countdown runs on the device’s monotonic clock, whatever its date', async () => {
  const server = await serve();
  const { code, players } = await midRound(server);
  server.clock.advance(4000);
  let now = 300_000;
  const phone = await join({ base: server.base, code, key: players[1].key, now: () => now });
  expect(phone.remainingMs()).toBe(26_000);
  now += 25_000;
  expect(phone.remainingMs()).toBe(1000);
  now += 25_000;
  expect(phone.remainingMs()).toBe(0);
});

test('a client that misses an update sees the gap, and asks for a snapshot', async () => {
  const server = await serve();
  const { code, players } = await midRound(server);
  const [, bia, caio] = players;
  const link = await linkTo(server);
  const watcher = await join({ base: link.base, code, watch: true });
  const statuses = new Set();
  watcher.subscribe(({ status }) => statuses.add(status));
  await Promise.all([link.loseUpdate(), bia.guesses('a')]);
  expect(watcher.view.round.tried).toEqual([]);
  await caio.guesses('n');
  await watcher.sees(({ round }) => round.tried.join('') === 'an');
  expect([...statuses]).toEqual(['online']);
});

test('a skip meant for the setter does not fall on the race that their word starts', async () => {
  const server = await serve();
  const { code, players } = await gather(server, ['Bia'], { mode: 'race' });
  const [ana, bia] = players;
  await ana.does('start');
  await ana.does('skip');
  const link = await linkTo(server);
  const phone = await join({ base: link.base, code, key: ana.key });
  await bia.wake();
  await Promise.all([link.loseUpdate(), bia.does('setWord', { word: 'uva' })]);
  expect(await phone.send({ type: 'skip' })).toEqual({ ok: false, code: 'stale' });
});

test('a letter tapped while offline is not played in the next round', async () => {
  const server = await serve();
  const { code, players } = await midRound(server);
  const [ana, bia] = players;
  const link = await linkTo(server);
  const phone = await join({ base: link.base, code, key: bia.key });
  link.down = true;
  link.sever();
  await phone.reaches(({ status }) => status === 'offline');
  const tap = phone.send({ type: 'guessLetter', turn: phone.view.round.turn.id, letter: 'z' });
  await ana.does('void');
  await ana.does('next');
  await ana.does('setWord', { word: 'zebra' });
  link.down = false;
  expect(await tap).toEqual({ ok: false, code: 'stale' });
  expect(phone.view.round).toMatchObject({ tried: [], turn: { seat: phone.seat } });
});

test.each(['opening', 'open', 'closed'])(
  'a client takes up a line that is %s, and mends it from then on',
  async (state) => {
    const server = await serve();
    const { code } = await gather(server, []);
    const link = await linkTo(server);
    const socket = openSocket(link.base, code);
    const next = (event) => new Promise((resolve) => socket.io.once(event, resolve));
    if (state !== 'opening') await next('open');
    if (state === 'closed') await Promise.all([next('close'), link.sever()]);

    const bia = await join({ base: link.base, code, name: 'Bia', socket });
    expect(bia.view.players[bia.seat]).toMatchObject({ name: 'Bia', online: true });
    link.sever();
    await bia.reaches(({ status }) => status === 'offline');
    await bia.reaches(({ status }) => status === 'online');
  },
);
test.each(['start', 'reopen'])('a %s tapped while offline leaves a later podium', async (type) => {
  const server = await serve();
  const { code, players } = await midRound(server);
  const [ana] = players;
  await ana.does('endGame');
  const link = await linkTo(server);
  const phone = await join({ base: link.base, code, key: ana.key });
  link.down = true;
  link.sever();
  await phone.reaches(({ status }) => status === 'offline');
  const tap = phone.send({ type });
  await ana.does('start');
  await ana.does('setWord', { word: 'zebra' });
  await ana.does('endGame');
  link.down = false;
  expect(await tap).toEqual({ ok: false, code: 'stale' });
  expect(phone.view).toMatchObject({ phase: 'finished', results: [{ word: 'zebra' }] });
  await phone.does(type);
});

test('a command too large to send is refused at once, and the connection goes on', async () => {
  const { players } = await midRound(await serve());
  const [, bia] = players;
  const text = 'a'.repeat(LIMITS.clientCommandBytes);
  expect(await bia.send({ type: 'chat', text })).toEqual({ ok: false, code: 'too-large' });
  await bia.guesses('a');
});

test('behind a filter that never answers an upgrade, a client connects and reconnects', async () => {
  const server = await serve();
  const { code, players } = await midRound(server);
  const link = await linkTo(server);
  link.swallowsUpgrades = true;
  const socket = openSocket(link.base, code);
  const phone = await join({ base: link.base, code, key: players[1].key, socket });
  expect(socket.io.engine.transport.name).toBe('polling');

  socket.io.engine.close();
  await phone.reaches(({ status }) => status === 'offline');
  await phone.guesses('a');
  expect((await phone.sees(({ round }) => round.tried.length > 0)).round.tried).toEqual(['a']);
});
