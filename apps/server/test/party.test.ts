import { claimSeat, fetchHistory, fetchRoom, newSeatKey } from '@forca/client';
import { expect, test } from 'vitest';
import { serve } from './in-process.ts';
import { gather, join, midRound } from './players.ts';
import { connect } from './raw-socket.ts';

test('a bot guesses after its pause, carries on after a restart, and sets from the bank', async () => {
  const first = await serve();
  const { code, players } = await gather(first, []);
  const { key } = players[0];
  await players[0].does('addBot', { level: 'hard' });
  await players[0].does('start');
  await players[0].does('setWord', { word: 'paralelepípedo' });
  first.clock.advance(3000);
  await players[0].sees(({ round }) => round.feed.length === 1);
  await first.stop();

  const second = await serve({ data: first.data, clock: first.clock });
  const screen = await join({ base: second.base, code, watch: true });
  second.clock.advance(600_000);
  await screen.wake();
  expect(screen.view).toMatchObject({ paused: 'no-guessers', round: { feed: { length: 1 } } });

  const ana = await join({ base: second.base, code, key });
  while (ana.view.phase === 'guessing') {
    const guesses = ana.view.round.feed.length;
    second.clock.advance(3000);
    await ana.sees(({ round }) => round.feed.length > guesses);
  }
  expect(ana.view.round.outcome).toBe('won');
  await ana.does('next');
  const { round, players: seats } = await ana.sees(({ phase }) => phase === 'guessing');
  expect([seats[round.setter].bot, round.hasHint]).toEqual(['hard', true]);
});

test('a banned key stays out, while a removed player and others on that network come in', async () => {
  const server = await serve({ rateLimit: true });
  const { code, players } = await gather(server);
  const [ana, bia, caio] = players;
  await ana.does('ban', { seat: bia.seat });
  await ana.does('kick', { seat: caio.seat });
  expect((await bia.reaches(({ status }) => status === 'closed')).reason).toBe('banned');
  const standing = await claimSeat(server.base, code, { key: bia.key });
  expect(standing.value).toEqual({ status: 'banned' });
  for (const auth of [{ name: 'Bia' }, { watch: true }]) {
    expect((await connect(server, code, { key: bia.key, ...auth })).refusal.code).toBe('banned');
  }
  expect((await connect(server, code, { key: caio.key, name: 'Polite' })).snapshot).toBeDefined();
  await ana.does('lock', { locked: true });
  expect((await connect(server, code, { name: 'Duda' })).refusal.code).toBe('room-locked');
  expect((await fetchRoom(server.base, code)).value.locked).toBe(true);
});

test('someone who lost their key gets the seat and its points once the host approves', async () => {
  const server = await serve();
  const { base } = server;
  const { code, players } = await midRound(server);
  const [ana, bia] = players;
  const { seat } = bia;
  const key = newSeatKey();
  await bia.guesses('a');
  expect(await claimSeat(base, code, { key, seat })).toMatchObject({ code: 'seat-online' });
  bia.close();
  await ana.sees(({ players }) => !players[seat].online);
  expect((await fetchRoom(base, code)).value.claimable).toEqual([{ seat, name: 'Bia' }]);

  for (const [approve, status] of [
    [false, 'none'],
    [true, 'approved'],
  ]) {
    const { value } = await claimSeat(base, code, { key, seat });
    expect(value.status).toBe('waiting');
    await ana.sees(({ you }) => you.claims?.[0].id === value.id);
    await ana.does('answerClaim', { claim: value.id, approve });
    expect((await claimSeat(base, code, { key })).value).toEqual({ status });
  }
  const back = await join({ base, code, key });
  expect([back.seat, back.view.players[seat].score]).toEqual([seat, 5]);
  expect((await connect(server, code, { key: bia.key })).refusal.code).toBe('no-seat');
});

test('history holds each finished round once, across games, and never the one in play', async () => {
  const server = await serve();
  const { code, players } = await gather(server, ['Bia'], { rounds: 1 });
  const [ana, bia] = players;
  for (let game = 0; game < 12; game++) {
    await ana.does('start');
    await ana.does('setWord', { word: 'uva' });
    expect((await fetchHistory(server.base, code)).value.rounds).toHaveLength(game);
    await bia.guesses('z');
    await bia.guesses('uva');
    await ana.does('next');
  }
  const { rounds } = (await fetchHistory(server.base, code)).value;
  expect(rounds.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect(rounds[0]).toMatchObject({ word: 'uva', setter: 'Ana', solver: 'Bia', errors: 1 });
  expect(rounds[0].points).toEqual([
    { name: 'Bia', points: 31 },
    { name: 'Ana', points: 5 },
  ]);
});

test('a long game’s rounds leave their room several at a time, and history never lacks one', async () => {
  const server = await serve();
  const { code, players } = await gather(server, [], { setter: 'bank', rounds: 14 });
  const [ana] = players;
  const waiting = async () =>
    JSON.parse((await server.store.read(`room:${code}`)).body).value.records.length;
  await ana.does('start');
  for (let number = 1; number <= 14; number++) {
    await ana.sees(({ phase }) => phase === 'guessing');
    await ana.does('endRound');
    await ana.does('next');
    expect((await fetchHistory(server.base, code)).value.rounds).toHaveLength(number);
    await expect.poll(waiting).toBe(number === 14 ? 0 : number % 6);
  }
});

test('among 200 voters, counts are paced and a turn costs a phone under 10 KB', async () => {
  const server = await serve();
  const { code, players } = await gather(server, [], { mode: 'vote', setter: 'bank' });
  const [ana] = players;
  const names = Array.from({ length: 199 }, (_, index) => `Pupil ${index}`);
  const phones = await Promise.all(names.map((name) => connect(server, code, { name })));
  const screen = await connect(server, code, { watch: true });
  await ana.does('start');
  const turn = (await ana.sees(({ phase }) => phase === 'guessing')).round.turn.id;
  const [phone] = phones;
  for (const viewer of [phone, screen]) {
    await viewer.sync();
    viewer.heard.length = 0;
  }

  // A vote every 20 ms, for four seconds.
  for (const [index, voter] of phones.entries()) {
    const letter = 'aeiou'[index % 5];
    expect(await voter.command({ id: 'v', type: 'guessLetter', turn, letter })).toEqual({
      ok: true,
    });
    server.clock.advance(20);
  }
  const closed = [phone, screen].map(
    ({ socket }) =>
      new Promise((resolve) =>
        socket.on('update', (update) => JSON.stringify(update).includes('bars') && resolve()),
      ),
  );
  await ana.guesses('a');
  await Promise.all(closed);

  // Besides these, each hears that the ballot is closing, and then its result.
  const counts = ({ heard }) =>
    heard.filter((packet) => /"voted"/.test(packet) && !/closing|bars/.test(packet)).length;
  expect(counts(phone)).toBeGreaterThanOrEqual(2);
  expect(counts(phone)).toBeLessThanOrEqual(4);
  expect(counts(screen)).toBeGreaterThanOrEqual(15);
  expect(counts(screen)).toBeLessThanOrEqual(20);
  expect(Buffer.byteLength(phone.heard.join(''))).toBeLessThan(2000);
  expect(ana.view.round.vote.last.bars[0]).toEqual({ letter: 'a', votes: 41 });
});
