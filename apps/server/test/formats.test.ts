// What released versions stored. The samples are never regenerated: a new format gets new ones.
import { copyFileSync, readFileSync } from 'node:fs';
import { join as inFolder } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fetchHistory, TeacherClient } from '@forca/client';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { restore } from '../src/store/backup.ts';
import { serve } from './in-process.ts';
import { ManualClock } from './manual-clock.ts';
import { join } from './players.ts';
import { scratchFolder } from './process.ts';

const sample = (name, version = 'v1') =>
  fileURLToPath(new URL(`fixtures/${version}/${name}`, import.meta.url));
const contentsOf = (version) => JSON.parse(readFileSync(sample('contents.json', version), 'utf8'));
const { madeAt, rooms, hostKey, guestKey, lesson } = contentsOf('v1');

function copyOfDatabase(version) {
  const data = scratchFolder();
  copyFileSync(sample('forca.db', version), inFolder(data, 'forca.db'));
  return data;
}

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
