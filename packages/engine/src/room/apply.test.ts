import { expect, test } from 'vitest';
import { guessing, Table } from '../../test/table.ts';
import { apply } from './apply.ts';

const IN = {
  lobby: () => new Table(),
  choosing: () => new Table().start(),
  guessing: () => guessing().guess('a', 'caju'),
  reveal: () => guessing().guess('banana'),
};

test.each([
  ['lobby', 'Stranger', 'back', {}, 'no-seat'],
  ['lobby', 'Bia', 'start', {}, 'not-host'],
  ['lobby', 'Bia', 'configure', { settings: {} }, 'not-host'],
  ['lobby', 'Bia', 'kick', { seat: 's3' }, 'not-host'],
  ['lobby', 'Ana', 'kick', { seat: 's9' }, 'unknown-seat'],
  ['lobby', 'Ana', 'kick', { seat: 's1' }, 'not-allowed'],
  ['lobby', 'Ana', 'endGame', {}, 'wrong-phase'],
  ['lobby', 'Bia', 'prepareWord', { word: 'a' }, 'secret-too-short'],
  ['choosing', 'Ana', 'start', {}, 'wrong-phase'],
  ['choosing', 'Bia', 'setWord', { word: 'caju' }, 'not-setter'],
  ['choosing', 'Ana', 'setWord', { word: 'ca$u' }, 'bad-character'],
  ['choosing', 'Ana', 'setWord', { word: 'a'.repeat(61) }, 'secret-too-long'],
  ['choosing', 'Ana', 'setWord', { word: 'caju', hint: 'a'.repeat(201) }, 'hint-too-long'],
  ['choosing', 'Ana', 'configure', { settings: { setter: 'list' } }, 'needs-list'],
  ['guessing', 'Ana', 'guessLetter', { letter: 'b' }, 'setter-cannot-guess'],
  ['guessing', 'Caio', 'guessLetter', { letter: 'b' }, 'not-your-turn'],
  ['guessing', 'Caio', 'hint', {}, 'not-your-turn'],
  ['guessing', 'Bia', 'guessLetter', { letter: 'Á' }, 'repeat'],
  ['guessing', 'Bia', 'guessWord', { word: 'CAJU' }, 'repeat'],
  ['guessing', 'Bia', 'guessLetter', { letter: '7' }, 'invalid-guess'],
  ['guessing', 'Bia', 'guessLetter', { letter: 'banana' }, 'invalid-guess'],
  ['guessing', 'Bia', 'guessLetter', { letter: 'b', turn: 1 }, 'stale'],
  ['guessing', 'Ana', 'skip', { turn: 1 }, 'stale'],
  ['guessing', 'Ana', 'skip', { turn: 0 }, 'stale'],
  ['guessing', 'Ana', 'endRound', { roundId: 0 }, 'stale'],
  ['guessing', 'Bia', 'endRound', {}, 'not-host'],
  ['guessing', 'Ana', 'setWord', { word: 'caju' }, 'wrong-phase'],
  ['guessing', 'Ana', 'configure', { settings: { setter: 'list' } }, 'needs-list'],
  ['guessing', 'Ana', 'next', {}, 'wrong-phase'],
  ['reveal', 'Caio', 'guessLetter', { letter: 'z' }, 'wrong-phase'],
  ['reveal', 'Ana', 'skip', {}, 'wrong-phase'],
  ['reveal', 'Ana', 'reopen', {}, 'wrong-phase'],
])('%s: %s sends %s %j, gets %s and changes nothing', (phase, name, type, fields, code) => {
  const table = IN[phase]();
  const before = structuredClone(table.room);
  expect(table.answer(name, type, fields)).toBe(code);
  expect(table.room).toEqual(before);
});

test('a resent command, or a tick with nothing due, gives the same room back', () => {
  const table = guessing();
  const tap = table.command('Bia', 'guessLetter', { letter: 'a' });
  const { room, now } = table.act(tap).guess('z');
  expect(apply(room, tap, now).value).toBe(room);
  expect(apply(room, { type: 'tick' }, now + 29_999).value).toBe(room);
});

test('an id belongs to its seat, and a refusal does not use it up', () => {
  const table = guessing();
  expect(table.answer('Caio', 'guessLetter', { id: 'same', letter: 'b' })).toBe('not-your-turn');
  table.send('Bia', 'guessLetter', { id: 'same', letter: 'a' });
  table.send('Caio', 'guessLetter', { id: 'same', letter: 'b' });
  expect(table.round.tried).toEqual(['a', 'b']);
});

test('a double tap is one guess, even for the only guesser', () => {
  const table = guessing({}, ['Bia']);
  const taps = [1, 2].map(() => table.command('Bia', 'guessLetter', { letter: 'z' }));
  expect(taps.map((tap) => table.attempt(tap))).toEqual(['ok', 'stale']);
});

test('a letter tapped offline is not played in the next round', () => {
  const table = guessing({ setter: 'host' }, ['Bia']);
  const tap = table.command('Bia', 'guessLetter', { letter: 'z' });
  expect(table.send('Ana', 'endRound').wait(8).set().attempt(tap)).toBe('stale');
});

test('JABUTICABA reaches no guesser, late joiner or spectator before the reveal', () => {
  const table = new Table().send('Ana', 'prepareWord', { word: 'JABUTICABA' });
  const seen = () => JSON.stringify(['Bia', 'Davi', undefined].map((name) => table.view(name)));
  const steps = [
    () => table.connect('Caio'),
    () => table.start(),
    () => table.guess('a', 'z'),
    () => table.connect('Davi').wait(30),
  ];
  for (const step of steps) {
    step();
    expect(seen()).not.toMatch(/jabuticaba|"[jbutic]"/i);
  }
  table.send('Ana', 'endRound');
  expect(seen()).toContain('JABUTICABA');
});
