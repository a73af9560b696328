import { expect, test } from 'vitest';
import { findGiveaway } from './giveaway.ts';

test.each([
  ['maçã', 'A MACA vermelha', 'maca'],
  ['uva', 'Um cacho de uvas', 'uvas'],
  ['pão de queijo', 'Feito com queijo', 'queijo'],
  ['girassol', 'Flor que gira', 'gira'],
  ['goiabada', 'Doce de goiaba', 'goiaba'],
  ['pescador', 'Vive de pescaria', 'pescaria'],
  ['pão de queijo', 'Bolinha de polvilho', undefined],
  ['rio', 'Corre até no frio', undefined],
])('%s | %s gives away %s', (word, hint, giveaway) => {
  expect(findGiveaway({ word, hint }, 'pt')).toBe(giveaway);
});
