import { once } from 'node:events';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '../src/clock.ts';
import { openStore } from '../src/store/open-store.ts';
import { serve } from './in-process.ts';
import { ManualClock } from './manual-clock.ts';
import { gather, join } from './players.ts';
import { connect } from './raw-socket.ts';
import { REDIS, startRedis } from './redis.ts';
import { tap } from './tap.ts';

/** The script of release d394bfe, word for word. It reads `version` and `body`, and nothing else. */
const RELEASED_WRITE = `
local over, body, expiresAt, channel, writer = unpack(ARGV)
local version = tonumber(redis.call('HGET', KEYS[1], 'version')) or 0
if version ~= tonumber(over) then return 0 end
redis.call('HSET', KEYS[1], 'version', version + 1, 'body', body)
redis.call('PEXPIREAT', KEYS[1], expiresAt)
redis.call('SPUBLISH', channel, writer .. ' ' .. (version + 1) .. ' ' .. body)
return 1`;

describe.runIf(REDIS)('two servers on Redis', () => {
  let redis;
  beforeAll(async () => void (redis = await startRedis()));
  afterAll(() => redis.kill());

  /** Ana is on the first server, Bia and Caio on the second, and it is Bia's turn. */
  async function across(settings = {}, prepare = () => undefined) {
    const clock = new ManualClock();
    const start = async () => {
      const store = await openStore({ redisUrl: redis.url, clock, onError: () => undefined });
      const line = tap();
      return { ...(await serve({ store, clock, wrap: line.wrap, adminToken: 'token' })), line };
    };
    const [one, two] = [await start(), await start()];
    const { code, players } = await gather(one, [], settings);
    await prepare(players[0]);
    for (const name of ['Bia', 'Caio']) players.push(await join({ base: two.base, code, name }));
    await players[0].does('start');
    await players[0].does('setWord', { word: 'jabuticaba' });
    await Promise.all(players.map((player) => player.wake()));
    return { one, two, clock, code, players };
  }

  test('a deadline that both have armed fires once', async () => {
    const { clock, players } = await across({ turnSeconds: 4 });
    const [ana, bia, caio] = players;
    clock.advance(4000);
    await Promise.all(players.map((player) => player.sees(({ round }) => round.feed.length > 0)));
    await Promise.all(players.map((player) => player.wake()));
    expect(ana.view.round).toMatchObject({
      feed: [{ kind: 'timeout', seat: bia.seat }],
      turn: { seat: caio.seat },
    });
  });

  test('the players of a dead server show as offline within 30 s, and its bot and timers go on', async () => {
    const { one, two, clock, players } = await across({}, (ana) =>
      ana.does('addBot', { level: 'easy' }),
    );
    const [ana, bia, caio] = players;
    one.line.down = true;
    clock.advance(5000);
    await bia.sees(({ round }) => round.feed.length === 1);
    clock.advance(15_000);
    await fetch(`${two.base}readyz`);
    await two.rooms.review();
    const view = await bia.sees(({ players }) => !players[ana.seat].online);
    expect(view.players[caio.seat].online).toBe(true);
    clock.advance(30_000);
    await bia.sees(({ round }) => round.turn.seat === caio.seat);

    one.line.down = false;
    await one.rooms.review();
    await bia.sees(({ players }) => players[ana.seat].online);
  });

  test('a server that hears no announcements confirms before it refuses, and catches up by itself', async () => {
    const { one, two, code, players } = await across();
    const [ana, bia, caio] = players;
    const moved = await connect(one, code, { key: caio.key });
    await two.rooms.review();
    await Promise.all(players.map((player) => player.wake()));
    one.line.deaf = true;
    await bia.guesses('a');
    const turn = bia.view.round.turn.id;
    expect(await moved.command({ id: '1', type: 'guessLetter', turn, letter: 'b' })).toEqual({
      ok: true,
    });

    await bia.guesses('z');
    await ana.sees(({ round }) => round.tried.length === 2);
    await one.rooms.review();
    await ana.sees(({ round }) => round.tried.length === 3);
  });

  test.for(['rechecks', 'writes'])(
    'a version that comes again with other contents is caught when a server %s',
    async (step) => {
      const { one, two, code, players } = await across();
      const [ana, bia, caio] = players;
      const key = `forca:room:${code}`;
      const tab = await connect(one, code, { key: bia.key });
      await bia.wake();
      const turn = bia.view.round.turn.id;
      await redis.call('COPY', key, 'replica', 'REPLACE');
      two.line.deaf = one.line.deaf = true;
      await bia.guesses('a');
      const lostVersion = await redis.call('HGET', key, 'version');
      await redis.call('RENAME', 'replica', key);
      await tab.command({ id: '1', type: 'guessLetter', turn, letter: 'z' });
      expect(await redis.call('HGET', key, 'version')).toBe(lostVersion);

      if (step === 'writes') await caio.guesses('b');
      await Promise.all([one.rooms.review(), two.rooms.review()]);
      const tried = step === 'writes' ? 'z,b' : 'z';
      for (const player of [ana, caio])
        await player.sees(({ round }) => `${round.tried}` === tried);
    },
  );

  test('an announced patch that breaks the schema is not taken in', async () => {
    const { two, code, players } = await across();
    const [, bia] = players;
    const { version, stamp } = await two.store.read(`room:${code}`);
    const patch = JSON.stringify({ value: { seats: { 1: { score: 'many' } } } });
    const message = `other ${version + 1} patch ${stamp} next ${patch}`;
    expect(await redis.call('SPUBLISH', `{forca:room:${code}}0`, message)).toBe(2);
    await bia.guesses('a');
    for (const player of players) await player.sees((view) => view.players[bia.seat].score === 5);
    expect(two.logs).toEqual([]);
  });

  test('an earlier release finds nothing to build on, and what it writes is taken up', async () => {
    const { one, clock, code, players } = await across();
    const [ana, bia, caio] = players;
    const [key, channel] = [`forca:room:${code}`, `{forca:room:${code}}0`];
    const listener = new Redis(redis.url);
    onTestFinished(() => listener.disconnect());
    await listener.ssubscribe(channel);
    const [[, message]] = await Promise.all([once(listener, 'smessage'), bia.guesses('a')]);
    expect(() => JSON.parse(message.split(' ').slice(2).join(' '))).toThrow(SyntaxError);
    expect(JSON.parse(await redis.call('HGET', key, 'body')).format).toBe(999);

    const { version, body } = await one.store.read(`room:${code}`);
    const renamed = body.replace('"name":"Bia"', '"name":"Bela"');
    await redis.call(
      'EVAL',
      RELEASED_WRITE,
      1,
      key,
      version,
      renamed,
      clock.now() + DAY_MS,
      channel,
      'old',
    );
    await caio.guesses('b');
    const view = await ana.sees(({ round }) => round.tried.length === 2);
    expect(view.players[bia.seat].name).toBe('Bela');
  });

  test('a room that the operator deletes on one ends on the other, and a guess does not bring it back', async () => {
    const { one, two, code, players } = await across();
    const [, bia, caio] = players;
    const headers = { authorization: 'Bearer token' };
    await fetch(`${one.base}api/admin/stored/${code}`, { method: 'DELETE', headers });
    const guess = { type: 'guessLetter', turn: bia.view.round.turn.id, letter: 'a' };
    expect(await bia.send(guess)).toMatchObject({ ok: false });
    const { reason } = await caio.reaches(({ status }) => status === 'closed');
    expect(reason).toBe('room-not-found');
    await two.rooms.review();
    expect(await redis.call('KEYS', `*${code}*`)).toEqual([]);
  });

  test('a shorter retention reaches what Redis already holds', async () => {
    const { clock, code } = await across();
    const daysLeft = async () =>
      ((await redis.call('PEXPIRETIME', `forca:room:${code}`)) - clock.now()) / DAY_MS;
    expect(await daysLeft()).toBe(7);
    const store = await openStore({ redisUrl: redis.url, clock, onError: () => undefined });
    await serve({ store, clock, retentionDays: 3 });
    expect(await daysLeft()).toBe(3);
  });

  test('when Redis is out of memory, commands wait and play resumes by itself', async () => {
    const { two, players } = await across();
    const [ana, bia] = players;
    await redis.call('CONFIG', 'SET', 'maxmemory', '1');
    const guess = bia.guesses('a');
    await bia.reaches(({ retrying }) => retrying);
    expect((await fetch(`${two.base}readyz`)).status).toBe(503);
    await redis.call('CONFIG', 'SET', 'maxmemory', '0');
    await guess;
    await ana.sees(({ round }) => round.tried.length === 1);
    expect(two.logs.join()).toContain('OOM');
    expect(two.logs.join()).not.toMatch(/jabuticaba|keyHash/);
  });
});
