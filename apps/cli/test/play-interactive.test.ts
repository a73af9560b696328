import { loadBank } from '@forca/words/bank/node';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../server/test/process.ts';
import { CTRL_C, CTRL_D, ESCAPE, startInTerminal, styleCodes } from './command.ts';

test('from the menu to a hint, Ctrl+C, resuming, a win in colour and the history', async () => {
  const args = ['play', '--data', scratchFolder(), '--language', 'pt'];
  const first = startInTerminal(args);
  const menu = await first.sees('Número ou nome');
  expect(menu).toMatch(/^FORCA/);
  first.enter('99');
  await first.sees('Digite um número de 0 a');
  first.enter(/(\d+) Frutas/.exec(menu)[1]);
  await first.sees('Categoria: Frutas');
  first.enter('?');
  const hinted = (await first.sees(/Dica: [^]*Letra ou palavra/)).replaceAll('\n', ' ');
  const { word } = (await loadBank('pt')).entries.find(({ hint }) => hinted.includes(hint));
  first.enter('zzz');
  await first.sees('Erros restantes: 5');
  first.type(CTRL_C);
  expect(await first.exit).toBe(0);
  expect(first.onAlternateScreen()).toBe(false);
  expect(first.screen()).toBe('Jogo salvo. Rode forca play para continuar.');

  const second = startInTerminal(args);
  expect(await second.sees('Continuar? [S/n]')).toMatch(/Pontos: -5[^]*Chutes errados: zzz/);
  second.enter();
  second.enter(word);
  await second.sees(`Você ganhou! A palavra era "${word}".`);
  expect(second.bytes()).toContain(`${ESCAPE}[1;32m${word[0]} ${word[1]}`);
  second.enter('/historico');
  expect(await second.sees('Enter para voltar')).toMatch(new RegExp(`vitória +\\d+ {2}${word}`));
  second.enter();
  second.enter();
  await second.sees('Escolha uma categoria');
  second.type(CTRL_D);
  expect(await second.exit).toBe(0);
});

test('SIGTERM saves and gives the screen back; a declined game is not offered again', async () => {
  const args = ['play', '--data', scratchFolder()];
  const first = startInTerminal([...args, '--word', 'terminal']);
  await first.sees('Letter or word');
  first.enter('t');
  await first.sees('t _ _ _ _ _ _ _');
  first.kill('SIGTERM');
  expect(await first.exit).toBe(143);
  expect(first.screen()).toBe('Game saved. Run forca play to resume it.');

  const second = startInTerminal(args);
  expect(await second.sees('Resume it?')).toContain('t _ _ _ _ _ _ _');
  second.enter('n');
  await second.sees('Choose a category');
  second.enter('/quit');
  expect(await second.exit).toBe(0);

  await startInTerminal(args).sees('Choose a category');
});

test('NO_COLOR leaves out every style, and a narrow screen wraps a phrase between words', async () => {
  const args = ['play', '--data', scratchFolder(), '--word', 'the quick brown fox jumps'];
  const player = startInTerminal(args, { env: { NO_COLOR: '1' }, cols: 40 });
  await player.sees('Letter or word');
  player.enter('o');
  player.enter('z');
  const screen = await player.sees('Tried: o [z]');
  expect(screen).toContain('  _ _ _   _ _ _ _ _   _ _ o _ _   _ o _\n  _ _ _ _ _\n');
  expect(styleCodes(player.bytes())).toEqual([]);
});
