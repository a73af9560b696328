import { expect, test } from 'vitest';
import { CODE_CHARACTERS, parseRoomCode, strayCodeCharacters } from './links.ts';

test.each([
  'BCD346',
  ' bcd 346 ',
  'Bcd-346',
  'https://example.org/forca/r/bcd346',
  'Come and play: http://192.0.2.1:3000/r/BCD346/screen?x=1#y',
])('%j is the room BCD346', (text) => {
  expect(parseRoomCode(text)).toBe('BCD346');
});

test.each(['', 'BCD34', 'BCD3467', 'ABC346', 'BCD340', 'https://example.org/l/BCD346'])(
  '%j is no code',
  (text) => {
    expect(parseRoomCode(text)).toBeUndefined();
  },
);

test.each([
  ['ABC123', ['A', '1', '2']],
  ['bcd 3oo', ['O']],
  ['ABC12', []],
  ['BCD346', []],
])('what keeps %j from being a code is %j', (text, strays) => {
  expect(strayCodeCharacters(text)).toEqual(strays);
});

test('a code has no vowel, and nothing that looks like another character', () => {
  expect(CODE_CHARACTERS).not.toMatch(/[AEIOUY01L5S2Z]/);
});
