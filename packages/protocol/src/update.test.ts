import { expect, test } from 'vitest';
import { guessing } from '../../engine/test/table.ts';
import { updateBetween } from '../test/traffic.ts';
import { applyUpdate } from './update.ts';

const crowd = (size) => Array.from({ length: size - 1 }, (_, index) => `Pupil ${index}`);

/** What `name` is sent for whatever `change` does, late in a room's life. */
function sent(table, name, change) {
  const before = table.room;
  change();
  return updateBetween(before, table.room, table.now, name, 99_999);
}

const bytesOf = (update) => Buffer.byteLength(`42${JSON.stringify(['update', update])}`);

test('an update that starts from another version is not applied', () => {
  const table = guessing();
  const view = table.view('Caio');
  const update = sent(table, 'Caio', () => table.guess('a'));
  expect(applyUpdate({ version: 99_998, view }, update)).toBeUndefined();
  expect(applyUpdate({ version: 99_999, view }, update)).toEqual({
    version: 100_000,
    view: table.view('Caio'),
  });
});

test("a private change leaves no gap in the others' versions, and tells them nothing", () => {
  const table = guessing();
  const update = sent(table, 'Caio', () => table.send('Bia', 'prepareWord', { word: 'caju' }));
  expect(update).toEqual([99_999, 100_000, 30_000, null]);
});

test.each([
  ['turns', 4],
  ['turns', 200],
  ['race', 4],
  ['race', 200],
])('in %s with %i players, a guess costs a client at most 250 bytes', (mode, size) => {
  const table = guessing({ mode }, crowd(size));
  for (const text of ['a', 'z', 'jabuticaba', 'n']) {
    const before = table.room;
    table.play(table.holder ?? 'Pupil 0', text);
    for (const name of ['Ana', 'Pupil 0', 'Pupil 2']) {
      const update = updateBetween(before, table.room, table.now, name, 99_999);
      expect(bytesOf(update)).toBeLessThanOrEqual(250);
    }
  }
});

test('a ballot of 199 votes, sent in 30 updates, costs a phone under 4 KB', () => {
  const pupils = crowd(200);
  const table = guessing({ mode: 'vote' }, pupils);
  let bytes = 0;
  for (let second = 0; second < 30; second++) {
    const update = sent(table, 'Pupil 0', () => {
      pupils.forEach((name, index) => {
        if (index % 30 === second) table.play(name, 'abcdefghijklmnopqrstuvwxyz'[index % 26]);
      });
    });
    bytes += bytesOf(update);
  }
  expect(table.round.vote.last.bars).toHaveLength(26);
  expect(bytes).toBeLessThan(4000);
});
