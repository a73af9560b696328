import { DEFAULT_SETTINGS } from '@forca/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { authSchema, commandSchema, newRoomSchema, parseMessage } from './schemas.ts';

const key = 'k'.repeat(22);

test.each([
  { type: 'start' },
  { type: 'configure', settings: DEFAULT_SETTINGS },
  { type: 'configure', settings: { mode: 'vote', drawing: 'flower', rounds: 50 } },
  { type: 'setWord', word: 'caju', hint: 'Fruit', roundId: 3 },
  { type: 'guessLetter', turn: 7, letter: 'a', team: 's2' },
  { type: 'addBot', level: 'easy' },
  { type: 'answerClaim', claim: 1, approve: false },
])('reads the command %j', (fields) => {
  const command = { id: 'c1', ...fields };
  expect(parseMessage(commandSchema, command)).toEqual({ ok: true, value: command });
});

test.each([
  [{ type: 'start', id: '' }, 'id'],
  [{ type: 'start', id: 'x'.repeat(65) }, 'id'],
  [{ type: 'constructor' }, 'type'],
  [{ type: 'botGuess', chore: 1, text: 'a' }, 'type'],
  [{ type: 'guessLetter', letter: 'a' }, 'turn'],
  [{ type: 'guessLetter', turn: 1.5, letter: 'a' }, 'turn'],
  [{ type: 'guessWord', turn: 1, word: ['a'] }, 'word'],
  [{ type: 'addBot', level: 'godlike' }, 'level'],
  [{ type: 'configure', settings: { rounds: 51 } }, 'settings.rounds'],
  [{ type: 'configure', settings: { turnSeconds: -1 } }, 'settings.turnSeconds'],
  [{ type: 'configure', settings: { mode: undefined } }, 'settings.mode'],
])('refuses %j, and names %s', (fields, detail) => {
  const result = parseMessage(commandSchema, { id: 'c1', ...fields });
  expect(result).toEqual({ ok: false, code: 'bad-message', detail });
});

test('drops what a client may not say', () => {
  const setWord = { id: 'c1', type: 'setWord', word: 'caju' };
  expect(parseMessage(commandSchema, { ...setWord, unusual: false }).value).toEqual(setWord);
  const room = { key, name: 'Ana', settings: {} };
  const sent = { ...room, lesson: 'x', settings: { owner: 's2' } };
  expect(parseMessage(newRoomSchema, sent).value).toEqual(room);
});

test.each([
  [{ protocol: 1, key, name: 'Ana' }, true],
  [{ protocol: 1, key, watch: true }, true],
  [{ protocol: 2, key }, false],
  [{ protocol: 1, key: 'k'.repeat(21) }, false],
  [{ protocol: 1, key: 'k'.repeat(65) }, false],
  [{ protocol: 1, key: `${key}/` }, false],
])('the handshake %j is accepted: %s', (auth, ok) => {
  expect(parseMessage(authSchema, auth).ok).toBe(ok);
});

test('any other JSON is refused, not thrown on', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (input) => {
      for (const schema of [commandSchema, authSchema, newRoomSchema]) {
        expect(parseMessage(schema, input).code).toBe('bad-message');
      }
    }),
    { seed: 1 },
  );
});
