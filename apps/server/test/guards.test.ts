import { once } from 'node:events';
import { newSeatKey } from '@forca/client';
import { LIMITS } from '@forca/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { serve } from './in-process.ts';
import { gather, midRound } from './players.ts';
import { connect } from './raw-socket.ts';

const times = (count, make) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const tally = (values) =>
  values.reduce((counts, value) => ({ ...counts, [value]: (counts[value] ?? 0) + 1 }), {});

function post({ base }, body, headers = {}) {
  const json = { 'content-type': 'application/json' };
  return fetch(`${base}api/rooms`, { method: 'POST', headers: { ...json, ...headers }, body });
}

/** One at a time, as a hundred sockets at once would only slow the test. */
async function statusesOf(count, request) {
  const statuses = [];
  while (statuses.length < count) {
    const response = await request(statuses.length);
    await response.arrayBuffer();
    statuses.push(response.status);
  }
  return tally(statuses);
}

test('a connection gets a burst of 40 messages, then 20 a second, and a flood is cut off', async () => {
  const server = await serve({ rateLimit: true });
  const { code, players } = await midRound(server);
  const caio = await connect(server, code, { key: players[2].key });
  const burst = async () =>
    tally(await times(60, async (id) => (await caio.command({ id: `${id}`, type: 'next' })).code));
  expect(await burst()).toEqual({ 'not-host': 40, 'rate-limited': 20 });
  server.clock.advance(1000);
  expect(await burst()).toEqual({ 'not-host': 20, 'rate-limited': 40 });

  for (let count = 0; count <= LIMITS.floodMessages; count++) caio.socket.emit('sync');
  await Promise.all([caio.next('disconnect'), players[1].guesses('a')]);
});

test('a message over 16 KB closes its connection, and one under it is answered', async () => {
  const server = await serve();
  const { code } = await gather(server, []);
  const bia = await connect(server, code, { name: 'Bia' });
  const chat = (length) => ({ id: '1', type: 'chat', text: 'a'.repeat(length) });
  expect(await bia.command(chat(16_000))).toMatchObject({ code: 'bad-chat' });
  bia.socket.emit('command', chat(16_400));
  await bia.next('disconnect');
});

test('a client that answers pings but reads nothing is dropped, and its room plays on', async () => {
  const server = await serve();
  const { code, players } = await midRound(server);
  const deaf = await connect(server, code, { name: 'Deaf' });
  const { seat } = deaf.snapshot.view.you;
  const { ws } = deaf.socket.io.engine.transport;
  ws.pause();
  let online = true;
  void players[0]
    .sees(({ players }) => players[seat]?.online === false)
    .then(() => (online = false));
  // Until the system's own buffers are full, what it leaves unread costs the server nothing.
  for (let batch = 0; online && batch < 400; batch++) {
    for (let count = 0; count < 150; count++) ws.send('421["sync"]');
    ws.send('3');
    await players[0].wake();
  }
  expect(online).toBe(false);
  await players[1].guesses('a');
});

test('a room takes 200 players and 500 spectators, and a seat 16 connections', async () => {
  const server = await serve();
  const { code, players } = await gather(server, []);
  const enter = async (...visitor) =>
    (await server.rooms.visit(code, ...visitor).admitted).code ?? 'in';
  expect(tally(await times(199, (index) => enter(`hash ${index}`, 'Pupil')))).toEqual({ in: 199 });
  expect(tally(await times(499, () => enter(null)))).toEqual({ in: 499 });
  const { key } = players[0];
  const reason = async (auth) => (await connect(server, code, auth)).refusal?.code ?? 'in';
  expect(await reason({ name: 'Late' })).toBe('room-full');
  expect(tally(await times(2, () => reason({ watch: true })))).toEqual({
    in: 1,
    'spectators-full': 1,
  });
  expect(tally(await times(16, () => reason({ key })))).toEqual({ in: 15, 'too-many-tabs': 1 });
});

test('an address makes 120 rooms a minute, and a forwarded one counts only behind a trusted proxy', async () => {
  const body = JSON.stringify({ key: newSeatKey(), name: 'Ana' });
  const direct = await serve({ rateLimit: true });
  const claiming = (index) => ({ 'x-forwarded-for': `192.0.2.${index}` });
  expect(await statusesOf(121, (index) => post(direct, body, claiming(index)))).toEqual({
    201: 120,
    429: 1,
  });

  const proxied = await serve({ rateLimit: true, trustProxy: true });
  const forwarded = (index) => ({ 'x-forwarded-for': `192.0.2.${index}, 198.51.100.7` });
  expect(await statusesOf(121, (index) => post(proxied, body, forwarded(index)))).toEqual({
    201: 120,
    429: 1,
  });
  expect((await post(proxied, body, claiming(1))).status).toBe(201);
});

test('after 300 unknown codes an address finds no new room, but still joins its own', async () => {
  const server = await serve({ rateLimit: true });
  const own = await gather(server, []);
  const other = (await server.rooms.create({ keyHash: 'hash', name: 'Ana' })).value;
  expect(await statusesOf(301, () => fetch(`${server.base}api/rooms/BCDFGH`))).toEqual({
    404: 300,
    429: 1,
  });
  expect((await connect(server, other, { name: 'Bia' })).refusal.code).toBe('rate-limited');
  expect((await connect(server, own.code, { name: 'Bia' })).snapshot.view.order).toHaveLength(2);
  expect((await gather(server, ['Bia'])).players[0].view.order).toHaveLength(2);
});

const trap = fc.constantFrom('__proto__', 'constructor', 'prototype', 'toString', 'hasOwnProperty');
const junk = fc.oneof(
  trap,
  fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' }),
  fc.constantFrom('s1', 's2', 'a', 'banana', 1, 2, true, 1e308, -1, 'easy', '👏'),
  trap.map((name) => JSON.parse(`{"${name}":{"polluted":true},"categories":["${name}"]}`)),
  fc.constant(JSON.parse('['.repeat(1000) + ']'.repeat(1000))),
);
const TYPES =
  'start configure next endRound kick rename addTeam addBot answerClaim skip void setWord prepareWord guessLetter guessWord hint chat react lock'.split(
    ' ',
  );
const FIELDS =
  'seat name word hint category letter turn team settings text emoji level claim approve roundId'.split(
    ' ',
  );

test('malformed, nested and prototype-named commands are each answered, and harm nothing', async () => {
  const server = await serve();
  const { code, players } = await midRound(server, 'banana', {}, ['__proto__', 'constructor']);
  const host = await connect(server, code, { key: players[0].key });
  const fields = Object.fromEntries(FIELDS.map((field) => [field, fc.oneof(trap, junk)]));
  const command = fc.record(
    {
      id: fc.oneof(trap, fc.uuid(), fc.uuid()),
      type: fc.oneof(fc.constantFrom(...TYPES), fc.constantFrom(...TYPES), junk),
      ...fields,
    },
    { requiredKeys: ['id', 'type'] },
  );
  const answers = [];
  for (const message of fc.sample(fc.oneof({ arbitrary: command, weight: 9 }, junk), {
    seed: 7,
    numRuns: 600,
  })) {
    if (Buffer.byteLength(JSON.stringify(message)) > 16_000) continue;
    answers.push((await host.command(message)).code ?? 'ok');
  }
  expect(new Set(answers).size).toBeGreaterThan(4);
  expect(answers).not.toContain('retry');
  expect([server.logs, {}.polluted]).toEqual([[], undefined]);
  const { view } = await host.sync();
  await players[0].sees((seen) => JSON.stringify(seen.players) === JSON.stringify(view.players));
});

test('junk in a handshake, a frame or a request harms nothing', async () => {
  const server = await serve();
  const { code, players } = await midRound(server);
  for (const value of fc.sample(junk, { seed: 7, numRuns: 30 })) {
    const answer = await connect(server, code, { key: value, name: value, watch: value });
    expect(answer.refusal.code).toBe('bad-message');
    const response = await post(
      server,
      JSON.stringify({ key: newSeatKey(), name: value, settings: value }),
    );
    expect([201, 400]).toContain(response.status);
  }
  const deep = `${'['.repeat(8000)}${']'.repeat(8000)}`;
  expect((await post(server, deep)).status).toBe(400);
  for (const frame of [
    '',
    'x',
    '42',
    '42{',
    '42[null]',
    '40',
    '40/other,',
    '451-["command",{"_placeholder":true,"num":"x"}]',
    `42["command",${deep}]`,
    '42["error"]',
    '42["__proto__"]',
    '43999[]',
  ]) {
    const { socket } = await connect(server, code, { watch: true });
    const { ws } = socket.io.engine.transport;
    ws.send(frame);
    ws.close();
    await once(ws, 'close');
  }
  await players[1].guesses('a');
  expect([server.logs, {}.polluted]).toEqual([[], undefined]);
});
