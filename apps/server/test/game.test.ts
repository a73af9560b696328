import { expect, test } from 'vitest';
import { serve } from './in-process.ts';
import { gather, join, midRound } from './players.ts';
import { connect } from './raw-socket.ts';

test('three players play to the podium, and to a third rematch on the same link', async () => {
  const server = await serve();
  const { players } = await gather(server, ['Bia', 'Caio'], { rounds: 2, rules: 'classic' });
  const [ana, bia, caio] = players;
  const { settings } = ana.view;

  for (let game = 0; game < 4; game++) {
    await ana.does('start');
    expect(Object.values(ana.view.players).map(({ score }) => score)).toEqual([0, 0, 0]);
    await ana.does('setWord', { word: 'banana' });
    await bia.guesses('z');
    await caio.guesses('banana');
    server.clock.advance(8000);
    await bia.sees(({ phase }) => phase === 'choosing');
    await bia.does('setWord', { word: 'uva' });
    await caio.guesses('u');
    await ana.guesses('uva');
    await ana.does('next');
    const view = await bia.sees(({ phase }) => phase === 'finished');
    expect(view.order.map((seat) => view.players[seat].score)).toEqual([29, 0, 57]);
    expect(view.settings).toEqual(settings);
  }
});

test('a turn runs out on the server’s clock', async () => {
  const server = await serve();
  const [ana, bia, caio] = (await midRound(server)).players;
  expect(bia.view.round.turn).toMatchObject({ seat: bia.seat, remainingMs: 30_000 });
  server.clock.advance(29_999);
  await bia.wake();
  expect(bia.view.round.turn).toMatchObject({ seat: bia.seat, remainingMs: 1 });
  server.clock.advance(1);
  const { round } = await ana.sees((view) => view.round.turn.seat === caio.seat);
  expect(round).toMatchObject({ errors: 0, feed: [{ kind: 'timeout', seat: bia.seat }] });
});

test('the timer of a round that ended early never touches the next round', async () => {
  const server = await serve();
  const [ana, bia, caio] = (await midRound(server)).players;
  server.clock.advance(2000);
  await bia.guesses('banana');
  await ana.does('next');
  await bia.sees(({ phase }) => phase === 'choosing');
  await bia.does('setWord', { word: 'uva' });
  server.clock.advance(29_000);
  await caio.wake();
  expect(caio.view.round).toMatchObject({ feed: [], turn: { seat: caio.seat, remainingMs: 1000 } });
});

test('a command sent twice counts once, even when both are in one batch', async () => {
  const server = await serve();
  const { code, players } = await midRound(server);
  const bia = await connect(server, code, { key: players[1].key });
  const guess = {
    id: 'tap',
    type: 'guessLetter',
    turn: bia.snapshot.view.round.turn.id,
    letter: 'a',
  };
  const acks = await Promise.all([guess, guess, { ...guess, id: 'other' }].map(bia.command));
  expect(acks).toEqual([{ ok: true }, { ok: true }, { ok: false, code: 'stale' }]);
  const { view } = await bia.sync();
  expect([view.round.feed.length, view.players[view.you.seat].score]).toEqual([1, 5]);
});

test('a command waits for the spelling check of the one before it', async () => {
  const server = await serve();
  const { code, players } = await gather(server);
  const ana = await connect(server, code, { key: players[0].key });
  const commands = [{ type: 'start' }, { type: 'setWord', word: 'banana' }, { type: 'endRound' }];
  const acks = await Promise.all(
    commands.map((fields, id) => ana.command({ id: `${id}`, ...fields })),
  );
  expect(acks).toEqual([{ ok: true }, { ok: true }, { ok: true }]);
});

test('the secret is in nothing that others receive, nor in the log, before the reveal', async () => {
  const server = await serve();
  const { code, players } = await gather(server, []);
  const [ana] = players;
  const guesser = await connect(server, code, { name: 'Bia' });
  const early = await connect(server, code, { watch: true, key: ana.key });
  await ana.does('start');
  await ana.does('setWord', { word: 'JABUTICABA', hint: 'grows on the trunk' });
  const late = await connect(server, code, { name: 'Caio' });
  const turn = late.snapshot.view.round.turn.id;
  await guesser.command({ id: '1', type: 'guessLetter', turn, letter: 'a' });
  await late.command({ id: '1', type: 'guessWord', turn, word: 'wrong' });
  const others = [guesser, early, late];
  await Promise.all(others.map((other) => other.sync()));
  const pages = await Promise.all(
    [`api/rooms/${code}`, `r/${code}`].map(async (path) =>
      (await fetch(server.base + path)).text(),
    ),
  );

  const everything = () =>
    [...others.flatMap(({ heard }) => heard), ...pages, ...server.logs].join();
  expect(everything()).not.toMatch(/jabuticaba|trunk|keyHash|seed/i);
  expect(everything()).not.toContain(ana.key);
  expect(ana.view.you.word).toBe('JABUTICABA');
  await ana.does('endRound');
  await late.sync();
  expect(everything()).toContain('JABUTICABA');
});

test.each([3, 199])('a guess costs each client at most 160 bytes among %i', async (size) => {
  const server = await serve();
  const guests = Array.from({ length: size }, (_, index) => `Guest ${index}`);
  const { code, players } = await midRound(server, 'inconstitucionalissimamente', {}, guests);
  const watcher = await connect(server, code, { watch: true });
  for (const [index, letter] of [...'iznst'].entries()) {
    watcher.heard.length = 0;
    await Promise.all([watcher.next('update'), players[1 + (index % size)].guesses(letter)]);
    expect(watcher.heard).toHaveLength(1);
    // Engine.IO and WebSocket add at most five bytes of framing.
    expect(Buffer.byteLength(watcher.heard[0]) + 5).toBeLessThanOrEqual(160);
  }
});

test('a late joiner sees the board at once, at the end of the order', async () => {
  const server = await serve();
  const { code, players } = await midRound(server);
  await players[1].guesses('a');
  const { view, seat } = await join({ base: server.base, code, name: 'Duda' });
  expect(view.round.board).toEqual([null, 'a', null, 'a', null, 'a']);
  expect(view.order.at(-1)).toBe(seat);
});
