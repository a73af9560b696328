import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../server/test/process.ts';
import { runPiped, startPiped } from './command.ts';

const SAMPLE = readFileSync(new URL('fixtures/solo-v1.json', import.meta.url), 'utf8');

function folderWith(contents) {
  const data = scratchFolder();
  const file = join(data, 'terminal', 'solo.json');
  mkdirSync(dirname(file));
  writeFileSync(file, contents);
  return { data, file };
}

const win = (data) => runPiped(['play', '--data', data, '--word', 'sol'], 'sol\n');
const wordsIn = (file) => JSON.parse(readFileSync(file, 'utf8')).history.map(({ word }) => word);

test('opens a save of version 1, though a killed terminal left its lock behind', async () => {
  const { data, file } = folderWith(SAMPLE);
  mkdirSync(`${file}.lock`);
  utimesSync(`${file}.lock`, 0, 0);
  const { stdout } = await runPiped(['play', '--data', data], '/history\njabuticaba\n');
  expect(stdout).toContain('_ a _ _ _ _ _ a _ a');
  expect(stdout).toContain('Games: 2 · Wins: 1 (50%) · Points: 69');
  expect(stdout).toMatch(/lost +0 {2}pão\n.*won +69 {2}javascript/);
  expect(wordsIn(file)).toEqual(['javascript', 'pão', 'jabuticaba']);
});

test('a word given up after an error ends the streak', async () => {
  const { data, file } = folderWith(SAMPLE);
  await win(data);
  const { stdout } = await runPiped(['play', '--data', data], '/history\n/new\n/history\n');
  expect(stdout).toMatch(/Streak: 1 [^]*Streak: 0 [^]*lost +5 {2}jabuticaba/);
  expect(wordsIn(file)).toEqual(['javascript', 'pão', 'sol', 'jabuticaba']);
});

test('a damaged save is set aside whole, and said so', async () => {
  const damaged = SAMPLE.slice(0, 200);
  const { data, file } = folderWith(damaged);
  const { stdout } = await win(data);
  const [, aside] = /The save was damaged.* kept as (.*)\nYou won/.exec(stdout);
  expect(readFileSync(aside, 'utf8')).toBe(damaged);
  expect(wordsIn(file)).toEqual(['sol']);
});

test('a newer save is left untouched', async () => {
  const newer = JSON.stringify({ ...JSON.parse(SAMPLE), version: 2 });
  const { data, file } = folderWith(newer);
  const { stdout } = await runPiped(['play', '--data', data, '--word', 'sol'], 's\n');
  expect(stdout).toMatch(/s _ _[^]*Nothing is being saved: a newer Forca/);
  expect(stdout).not.toContain('Game saved');
  expect(readFileSync(file, 'utf8')).toBe(newer);
  expect(readdirSync(dirname(file))).toEqual(['solo.json']);
});

test('a folder that cannot be written does not stop play', async () => {
  const { file } = folderWith(SAMPLE);
  const { status, stdout } = await win(file);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Nothing is being saved \(E[A-Z]+\).*\nYou won/);
  expect(readFileSync(file, 'utf8')).toBe(SAMPLE);
});

test('two terminals keep both of their games, even when one gives up the game of the other', async () => {
  const data = scratchFolder();
  const first = startPiped(['play', '--data', data, '--word', 'luna']);
  first.child.stdin.write('x\n');
  await first.sees('No luck');
  const second = startPiped(['play', '--data', data]);
  second.child.stdin.write('/new\n');
  await second.sees('Category');

  first.child.stdin.end('l\n');
  second.child.stdin.end('qq\nww\nxx\nyy\nzz\nkk\n');
  expect((await first.exit).stdout).toContain('Game saved');
  expect((await second.exit).stdout).toContain('You lost');

  const save = JSON.parse(readFileSync(join(data, 'terminal', 'solo.json'), 'utf8'));
  expect(save.history).toMatchObject([{ result: 'lost' }]);
  expect(save.unfinished).toMatchObject([{ match: { word: 'luna', guesses: ['x', 'l'] } }]);
});
