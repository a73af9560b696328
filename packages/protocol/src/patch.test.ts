import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frozen } from '../../engine/test/table.ts';
import { applyPatch, diff } from './patch.ts';

test.each([
  [{ a: 1, b: [1] }, { a: 1, b: [1] }, undefined],
  [{ a: 1, b: 2 }, { a: 1, b: null }, { b: null }],
  [{ a: 1, b: 2 }, { a: 1 }, { b: [] }],
  [
    { a: 1, b: undefined },
    { b: undefined, c: 2 },
    { a: [], c: 2 },
  ],
  [{ a: null }, { a: { b: 1 } }, { a: [{ b: 1 }] }],
  [[1, 2], [1, 3, 4], { 1: 3, 2: 4 }],
  [[1, 2], [1], [[1]]],
  [{ a: [1] }, { a: [] }, { a: [[]] }],
])('from %j to %j is %j', (before, after, patch) => {
  expect(diff(before, after)).toEqual(patch);
});

test('a patch that went through JSON leads to the new value, and leaves the old one alone', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, '', 'a', false),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0'), tie('value'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(value, value, (before, after) => {
      const patch = diff(frozen(before), after);
      const sent =
        patch === undefined ? before : applyPatch(before, JSON.parse(JSON.stringify(patch)));
      expect(sent).toEqual(after);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('what did not change keeps its identity', () => {
  const before = { same: { a: 1 }, other: 1 };
  expect(applyPatch(before, { other: 2 }).same).toBe(before.same);
});
