import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join as inFolder } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '../src/clock.ts';
import { backUp, restore } from '../src/store/backup.ts';
import { serve } from './in-process.ts';
import { join, midRound } from './players.ts';
import { FORCA, scratchFolder, startForca } from './process.ts';
import { REDIS, startRedis } from './redis.ts';

const forca = (...args) =>
  new Promise((resolve) => {
    execFile(process.execPath, [FORCA, ...args], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

async function backedUpGame() {
  const server = await serve();
  const { code, players } = await midRound(server);
  await players[1].guesses('a');
  await players[1].does('chat', { text: 'oi' });
  return { server, code, key: players[1].key, file: inFolder(scratchFolder(), 'forca.backup') };
}

async function expectGame(base, { code, key }) {
  const bia = await join({ base, code, key });
  expect([bia.view.round.tried, bia.view.players[bia.seat].score]).toEqual([['a'], 5]);
  await bia.reaches(({ chat }) => chat[0]?.text === 'oi');
}

test.runIf(REDIS)(
  'a backup made beside a live server moves a game from SQLite to Redis, and back',
  async () => {
    const game = await backedUpGame();
    const redis = await startRedis();
    onTestFinished(() => redis.kill());
    const onRedis = ['--redis-url', redis.url];
    expect(await forca('backup', game.file, '--data', game.server.data)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(': 2'),
    });
    expect(await forca('restore', game.file, ...onRedis)).toMatchObject({ status: 0 });
    const moved = await startForca({ args: onRedis });
    onTestFinished(() => moved.stop('SIGKILL'));
    await expectGame(moved.base, game);

    const data = scratchFolder();
    expect(await forca('backup', game.file, ...onRedis)).toMatchObject({ status: 0 });
    expect(await forca('restore', game.file, '--data', data)).toMatchObject({ status: 0 });
    await expectGame((await serve({ data })).base, game);
    expect(await moved.stop('SIGTERM')).toBe(0);
  },
);

test('nothing expires while it lies in a backup', async () => {
  const game = await backedUpGame();
  await backUp(game.server.store, game.file, game.server.clock);
  const later = await serve();
  later.clock.advance(1000 * DAY_MS);
  await restore(later.store, game.file, later.clock);
  await expectGame(later.base, game);
});

test('a restore that cannot be whole names the cause and writes nothing', async () => {
  const { server, file, code } = await backedUpGame();
  await backUp(server.store, file, server.clock);
  await expect(restore(server.store, file, server.clock)).rejects.toThrow('not empty');
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  const { store, clock } = await serve();
  for (const [text, cause] of [
    [lines.slice(0, -1), 'cut short'],
    [lines.toSpliced(1, 1), 'damaged at line 3'],
    [lines.with(2, lines[2].slice(0, 50)), 'damaged at line 3'],
    [lines.with(0, '{"forca":"backup","format":2}'), 'newer Forca'],
    [['word,hint'], 'not a Forca backup'],
  ]) {
    writeFileSync(file, text.join('\n'));
    await expect(restore(store, file, clock)).rejects.toThrow(cause);
  }
  await expect(restore(store, `${file}.missing`, clock)).rejects.toThrow('ENOENT');
  expect(await store.read(`room:${code}`)).toBeUndefined();
  writeFileSync(file, `\ufeff${lines.join('\r\n')}\r\n\r\n`);
  expect(await restore(store, file, clock)).toBe(2);
});

test('the commands explain a store that is not there, and never print its password', async () => {
  const file = inFolder(scratchFolder(), 'forca.backup');
  expect(await forca('backup', file, '--data', scratchFolder())).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^There is no database in .*\n$/),
  });
  const { port, stop } = await serve();
  await stop();
  expect(
    await forca('backup', file, '--redis-url', `redis://:hunter2@127.0.0.1:${port}`),
  ).toMatchObject({
    status: 1,
    stderr: `Cannot use Redis at 127.0.0.1:${port} (ECONNREFUSED). Check --redis-url.\n`,
  });
});
