import { newSeatKey } from '@forca/client';
import { expect, test } from 'vitest';
import { serve } from './in-process.ts';
import { gather, midRound } from './players.ts';
import { connect } from './raw-socket.ts';

test('a connection is refused with its reason', async () => {
  const server = await serve();
  const { code, players } = await gather(server, []);
  const cases = [
    ['BCDFGH', { name: 'Bia' }, 'room-not-found'],
    ['not a code', { name: 'Bia' }, 'room-not-found'],
    [code, { name: 'Bia', protocol: 2 }, 'bad-protocol'],
    [code, { name: 'Bia', key: 'short' }, 'bad-message'],
    [code, { name: 7 }, 'bad-message'],
    [code, { name: ' \u200b ' }, 'bad-name'],
    [code, { name: 'x'.repeat(25) }, 'bad-name'],
    [code, {}, 'no-seat'],
  ];
  for (const [room, auth, reason] of cases) {
    const { refusal } = await connect(server, room, auth);
    expect(refusal).toEqual({ code: reason, message: expect.any(String) });
  }
  await players[0].wake();
  expect(players[0].view.order).toHaveLength(1);
});

test('a code is read in any case, with spaces, or as the whole link', async () => {
  const server = await serve();
  const { code } = await gather(server, []);
  for (const typed of [code.toLowerCase(), [...code].join(' '), `${server.base}r/${code}`]) {
    expect((await connect(server, typed, { watch: true })).snapshot.view.phase).toBe('lobby');
    expect((await fetch(`${server.base}api/rooms/${encodeURIComponent(typed)}`)).status).toBe(200);
  }
});

test('a bad command gets a code and changes nothing', async () => {
  const server = await serve();
  const { code, players } = await midRound(server);
  await players[1].guesses('a');
  const [ana, bia, caio] = await Promise.all(
    players.map(({ key }) => connect(server, code, { key })),
  );
  const before = await caio.sync();
  const guess = { id: 'x', type: 'guessLetter', turn: before.view.round.turn.id, letter: 'b' };
  const cases = [
    [caio, null, 'bad-message'],
    [caio, 'start', 'bad-message'],
    [caio, [], 'bad-message'],
    [caio, Buffer.from('start'), 'bad-message'],
    [caio, { id: 'x', type: 'constructor' }, 'bad-message'],
    [caio, { ...guess, id: 'x'.repeat(65) }, 'bad-message'],
    [caio, { ...guess, turn: '2' }, 'bad-message'],
    [caio, { ...guess, letter: 'a' }, 'repeat'],
    [caio, { ...guess, letter: '?' }, 'invalid-guess'],
    [caio, { ...guess, turn: guess.turn - 1 }, 'stale'],
    [caio, { id: 'x', type: 'endGame' }, 'not-host'],
    [bia, guess, 'not-your-turn'],
    [ana, guess, 'setter-cannot-guess'],
    [bia, { id: 'x', type: 'prepareWord', word: 'fo®ca' }, 'bad-character'],
    [bia, { id: 'x', type: 'prepareWord', word: 'a' }, 'secret-too-short'],
  ];
  for (const [sender, command, reason] of cases) {
    expect(await sender.command(command)).toMatchObject({ ok: false, code: reason });
  }
  expect(await caio.socket.emitWithAck('command')).toMatchObject({ code: 'bad-message' });
  expect(await caio.socket.emitWithAck('nonsense', 1)).toMatchObject({ code: 'bad-message' });
  caio.socket.emit('command', 'with no callback');
  expect(await caio.sync()).toEqual(before);
  expect(server.logs).toEqual([]);
});

test('a bad request gets a code, a message and a fitting status', async () => {
  const { base } = await serve();
  const room = { key: newSeatKey(), name: 'Ana' };
  const cases = [
    ['POST', 'rooms', '{', 400, 'bad-message'],
    ['POST', 'rooms', undefined, 400, 'bad-message'],
    ['POST', 'rooms', { ...room, name: '' }, 400, 'bad-name'],
    ['POST', 'rooms', { ...room, settings: { rounds: 51 } }, 400, 'bad-message', 'settings.rounds'],
    ['POST', 'rooms', { ...room, name: 'x'.repeat(17_000) }, 413, 'too-large', '16384'],
    ['GET', 'rooms/BCDFGH', undefined, 404, 'room-not-found'],
    ['GET', 'rooms/%E0', undefined, 400, 'bad-message'],
    ['GET', 'nothing', undefined, 404, 'not-found'],
  ];
  for (const [method, path, body, status, code, cause = ''] of cases) {
    const response = await fetch(`${base}api/${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    const message = expect.stringContaining(cause);
    expect([response.status, await response.json()]).toEqual([status, { code, message }]);
  }
});

test('a room from a newer release is refused and left untouched', async () => {
  const server = await serve();
  const body = JSON.stringify({ format: 99, value: {} });
  await server.store.write('room:BCDFGH', { over: 0, body, expiresAt: server.clock.now() + 1000 });
  expect((await connect(server, 'BCDFGH', { name: 'Ana' })).refusal.code).toBe('newer-format');
  expect(await (await fetch(`${server.base}api/rooms/BCDFGH`)).json()).toMatchObject({
    code: 'newer-format',
  });
  expect(await server.store.read('room:BCDFGH')).toEqual({ version: 1, body });
});
