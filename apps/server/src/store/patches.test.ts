import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frozen } from '../../../../packages/engine/test/table.ts';
import { contentsOf, patched } from './patches.ts';

const IDS = 'first second third fourth ';

test.each([
  [`${IDS}fifth `, [0, 'fifth ']],
  ['second third fourth fifth ', [6, 'fifth ']],
  ['second third fourth ', [6, '']],
  ['first second third ', 'first second third '],
  ['fourth fifth ', 'fourth fifth '],
  [[6, 'fifth '], [[6, 'fifth ']]],
  [undefined, []],
])('a text that becomes %j is patched by %j', (ids, change) => {
  const { patch } = contentsOf({ ids: IDS }, { ids }, 1, 16);
  expect([JSON.parse(patch), patched({ ids: IDS }, patch)]).toEqual([{ ids: change }, { ids }]);
});

test('a patch leads to the new document, and alters neither', () => {
  const source = 'coração 🎈🎉 de melão, de melão, de melão, 🎈🎊 uva';
  const text = fc.tuple(fc.nat(20), fc.nat(20)).map(([from, cut]) => source.slice(from, -cut - 1));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      { arbitrary: text, weight: 4 },
      fc.constantFrom(null, 1),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.record({ a: tie('value') }, { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(value, value, (was, is) => {
      const [before, after] = [frozen({ value: was }), frozen({ value: is })];
      const stored = Buffer.from(contentsOf(before, after, 1, 16).patch).toString();
      expect(patched(before, stored)).toEqual(after);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
