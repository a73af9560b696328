import { readFileSync } from 'node:fs';
import { join as inFolder } from 'node:path';
import { fetchHistory, TeacherClient } from '@forca/client';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { restore } from '../src/store/backup.ts';
import { openStore } from '../src/store/open-store.ts';
import { serve } from './in-process.ts';
import { Pupil, reportOf } from './lessons/school.ts';
import { ManualClock } from './manual-clock.ts';
import { join } from './players.ts';
import { REDIS, startRedis } from './redis.ts';
import { contentsOf, copyOfDatabase, sample } from './samples.ts';
import { inDatabase } from './tables.ts';

const { madeAt, rooms, hostKey, guestKey, lesson } = contentsOf('v1');

const openers = {
  database: () => serve({ data: copyOfDatabase(), clock: new ManualClock(Date.parse(madeAt)) }),
  async backup() {
    const server = await serve();
    await restore(server.store, sample('forca.backup'), server.clock);
    return server;
  },
};

describe.each(Object.keys(openers))('the first format’s %s', (kind) => {
  test.each(Object.keys(rooms))(
    'plays on in its %s room, with chat, history and list',
    async (mode) => {
      const { base } = await openers[kind]();
      const code = rooms[mode];
      const [host, bia] = [
        await join({ base, code, key: hostKey }),
        await join({ base, code, key: guestKey }),
      ];
      expect(bia.view.round).toMatchObject({
        mode,
        number: 2,
        board: ['c', ...Array(3).fill(null), 'ç', null, null],
      });
      expect(bia.view.players[bia.seat]).toMatchObject({
        name: 'Bia',
        score: mode === 'race' ? 46 : 31,
      });
      await bia.reaches(({ chat }) => chat[0]?.text === 'boa!');
      expect((await fetchHistory(base, code)).value.rounds).toMatchObject([
        { word: 'uva', setter: 'Caio', outcome: 'won', points: [{ name: 'Bia' }] },
      ]);

      if (mode === 'turns') {
        await host.does('resume');
        await host.does('skip');
      }
      await bia.guesses('coração');
      await host.sees(({ round }) => round.outcome === 'won');
      await host.does('next');
      await host.sees(({ round, you }) => round.number === 3 && you.word === 'coração');
    },
  );

  test('holds its lesson and results', async () => {
    const teacher = new TeacherClient((await openers[kind]()).base, lesson);
    expect((await teacher.plan()).value).toMatchObject({
      title: 'Ditado',
      settings: { accents: 'strict' },
      entries: [{ word: 'avó', hint: 'Mãe da mãe' }],
    });
    expect((await teacher.report()).value.pupils).toMatchObject([
      { name: 'Duda', solved: 1, points: 31 },
      { name: 'Edu', homework: { done: 0, set: 1 } },
    ]);
  });
});

test('the second database format plays on in a room whose game is all in the journal', async () => {
  const { madeAt, code, key } = contentsOf('v2');
  const clock = new ManualClock(Date.parse(madeAt));
  const { base } = await serve({ data: copyOfDatabase('v2'), clock });
  const caio = await join({ base, code, key });
  expect(caio.view.round).toMatchObject({ number: 2, tried: ['c', 'z'], errors: 1 });
  expect(Object.values(caio.view.players).map(({ score }) => score)).toEqual([0, 31, 5]);
  expect((await fetchHistory(base, code)).value.rounds).toMatchObject([{ word: 'uva' }]);
  await caio.guesses('coração');
  await caio.sees(({ round }) => round.outcome === 'won');
});

/** Each gives a server, and what the released one showed just before it was killed. */
const released = {
  async database() {
    const shown = contentsOf('d394bfe');
    const clock = new ManualClock(Date.parse(shown.madeAt));
    return [await serve({ data: copyOfDatabase('d394bfe'), clock }), shown];
  },
  async backup() {
    const server = await serve();
    await restore(server.store, sample('forca.backup', 'd394bfe'), server.clock);
    return [server, contentsOf('d394bfe')];
  },
  async Redis() {
    const { hashes, ...shown } = contentsOf('d394bfe', 'redis.json');
    const redis = await startRedis();
    onTestFinished(() => redis.kill());
    for (const [key, fields] of Object.entries(hashes))
      await redis.call('HSET', key, ...Object.entries(fields).flat());
    const clock = new ManualClock();
    const store = await openStore({ redisUrl: redis.url, clock, onError() {} });
    return [await serve({ store, clock }), shown];
  },
};

test.for(Object.keys(released))(
  'the %s of release d394bfe plays on in every mode, and in a half-done homework',
  async (kind, { skip }) => {
    skip(kind === 'Redis' && !REDIS, 'needs redis-server');
    const [server, { rooms, lobby, lesson, homework, report }] = await released[kind]();
    const { base } = server;
    for (const { code, keys, round, scores } of Object.values(rooms)) {
      const [host, bia] = [
        await join({ base, code, key: keys.host }),
        await join({ base, code, key: keys.guest }),
      ];
      // Only those who are back count as voters.
      const vote = round.vote && { vote: { ...round.vote, voters: 1 } };
      expect(bia.view.round).toMatchObject({ ...round, ...vote });
      expect(Object.values(bia.view.players).map(({ name, score }) => [name, score])).toEqual(
        scores,
      );
      await bia.reaches(({ chat }) => chat[0]?.text === 'boa!');
      await host.does('endRound');
      await bia.sees(
        ({ round, settings }) => round.word === 'coração' && settings.rules === 'arcade',
      );
    }
    const { view } = await join({ base, ...lobby });
    expect(Object.values(view.players).slice(2)).toMatchObject([{ bot: 'hard' }, { team: true }]);
    expect(view.you.claims).toMatchObject([{ seat: 's2' }]);

    expect(await reportOf(server, lesson)).toMatchObject(report);
    const pupil = new Pupil(server, lesson, homework.key);
    await pupil.open();
    expect(pupil.view.round).toMatchObject(homework.round);
    await pupil.guesses(
      homework.round.board.length === 6
        ? 'goiaba'
        : homework.round.board[0]
          ? 'abacaxi'
          : 'pitanga',
    );
    await pupil.goesOn();
    expect((await reportOf(server, lesson)).pupils[1].homework).toEqual({ done: 2, set: 3 });
  },
);

test('a database from a newer release is refused and left untouched', async () => {
  const data = copyOfDatabase();
  const file = inFolder(data, 'forca.db');
  const database = new Database(file);
  database.exec('PRAGMA user_version = 99');
  database.close();
  const before = readFileSync(file);
  await expect(serve({ data })).rejects.toThrow('written by a newer Forca');
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a backup reads the database of release d394bfe without migrating it', async () => {
  const [data, { madeAt, rooms }] = [copyOfDatabase('d394bfe'), contentsOf('d394bfe')];
  const clock = new ManualClock(Date.parse(madeAt));
  const guest = await openStore({ data, clock, guest: true, onError() {} });
  onTestFinished(() => guest.close());
  expect((await guest.read(`room:${rooms.turns.code}`)).body).toContain('coração');
  expect(inDatabase(data, (it) => it.prepare('PRAGMA user_version').raw().get())).toEqual([2]);
});
