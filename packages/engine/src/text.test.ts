import { expect, test } from 'vitest';
import { normalise } from './text.ts';

test('a pile of combining marks is cut short, also with invisible characters among them', () => {
  const pile = `x${'\u0301\u200b'.repeat(1000)}${'\u0316'.repeat(1000)}y`;
  expect(normalise(pile)).toBe(`x${'\u0301'.repeat(30)}y`);
});
