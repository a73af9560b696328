import { afterEach, expect, it, vi } from 'vitest';
import { dailyWord, localDay, spoilerFreeTrail } from './daily.ts';

const POOL = [...'abcdefghijkl'].map((letter) => ({ word: `${letter}a` }));
const HOUR_MS = 3_600_000;

const wordsOf = (pool, language, from = 1) =>
  POOL.map((_, at) => dailyWord(pool, localDay(new Date(2026, 0, from + at)), language).word);

afterEach(() => vi.unstubAllEnvs());

it.each([1, 6, 27, -30_000])('uses the whole pool before a repeat, from day %i', (from) => {
  expect(new Set(wordsOf([...POOL, POOL[0]], 'pt', from)).size).toBe(POOL.length);
});

it('depends on the language, and not on the order of the pool', () => {
  expect(wordsOf(POOL.toReversed(), 'pt')).toEqual(wordsOf(POOL, 'pt'));
  expect(wordsOf(POOL, 'en')).not.toEqual(wordsOf(POOL, 'pt'));
});

it.each([
  ['America/New_York', '2026-03-07T05:00Z', [24, 23, 24]],
  ['America/New_York', '2026-10-31T04:00Z', [24, 25, 24]],
  ['America/Santiago', '2026-09-05T04:00Z', [24, 23, 24]],
])('has one word a day as the clocks change in %s after %s', (zone, midnight, hoursPerWord) => {
  vi.stubEnv('TZ', zone);
  const hours = new Map();
  for (let hour = 0; hour < hoursPerWord[0] + hoursPerWord[1] + hoursPerWord[2]; hour++) {
    const day = localDay(new Date(Date.parse(midnight) + hour * HOUR_MS));
    const { word } = dailyWord(POOL, day, 'pt');
    hours.set(word, (hours.get(word) ?? 0) + 1);
  }
  expect([...hours.values()]).toEqual(hoursPerWord);
});

it('has no word for an empty pool or a date that does not exist', () => {
  expect(dailyWord([], '2026-03-08', 'pt')).toBeUndefined();
  expect(() => dailyWord(POOL, '2026-02-30', 'pt')).toThrow('not a date');
});

it('tells how a game went without its letters', () => {
  expect(spoilerFreeTrail({ verdicts: ['miss', 'hit'], hintBought: true })).toBe('🟥🟩💡');
});
