import { expect, test } from 'vitest';
import { csvOf } from './csv.ts';

const textOf = (rows) => new TextDecoder('utf-16le').decode(csvOf(rows));

test('a sheet is UTF-16 with its mark, and tabs between the cells', () => {
  expect([...csvOf([['ã']]).slice(0, 2)]).toEqual([0xff, 0xfe]);
  expect(textOf([['João "Jão" 🙂', -5], ['a, b; c']])).toBe(
    '"João ""Jão"" 🙂"\t-5\r\n"a, b; c"\r\n',
  );
});

test.each([
  ['=1+1', "'=1+1"],
  ['+55', "'+55"],
  ['-ana', "'-ana"],
  ['@SUM(A1)', "'@SUM(A1)"],
  [' =1+1', "' =1+1"],
  ['＝1+1', "'＝1+1"],
  ['a;=1+1', "a;'=1+1"],
  ['a,=1+1', "a,'=1+1"],
  ['beija-flor', 'beija-flor'],
])('%s is written as %s', (text, cell) => {
  expect(textOf([[text]])).toBe(`"${cell}"\r\n`);
});
