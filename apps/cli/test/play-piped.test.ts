import { once } from 'node:events';
import { loadBank } from '@forca/words/bank/node';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../server/test/process.ts';
import { ESCAPE, runPiped, startPiped } from './command.ts';

const play = (args, input, env) =>
  runPiped(['play', '--data', scratchFolder(), ...args], input, env);

test('prints each board and a total of 69, in Portuguese where the system has no language', async () => {
  const { status, stdout, stderr } = await play(['--word', 'javascript'], 'a\ni\njavascript\n', {
    LC_ALL: 'C',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout.match(/(?<=^ {2})(\S ){9}\S$/gm)).toEqual([
    '_ _ _ _ _ _ _ _ _ _',
    '_ a _ a _ _ _ _ _ _',
    '_ a _ a _ _ _ i _ _',
    'j a v a s c r i p t',
  ]);
  expect(stdout).toMatch(/Você ganhou!.*\nPontuação total: 69\n$/);
  expect(stdout).not.toContain(ESCAPE);
});

test('six errors draw seven distinct gallows and reveal the word', async () => {
  const { stdout } = await play(['--word', 'ñu', '--language', 'es'], 'n\r\nb\r\nc\r\nd\r\ne\r\nf');
  const drawings = stdout.match(/^ +\+-+\+\n(.*\n){6}/gm);
  expect(new Set(drawings.map((rows) => rows.replace(/ {2,}\p{L}{2}.*/gu, ''))).size).toBe(7);
  expect(stdout.match(/(?<=Errores restantes: )\d/g).join('')).toBe('6543210');
  expect(stdout).toContain('Perdiste. La palabra era "ñu".');
});

test('repeats, invalid input and mistyped commands are explained and cost nothing', async () => {
  const lines = ['z', 'Z', '', '7', 'a€', '/qiut', '?', 'x'.repeat(61), `${ESCAPE}`, 'sol'];
  const { stdout } = await play(['--word', 'sol', '--rules', 'arcade'], lines.join('\n'));
  expect(stdout).toContain('That was already tried.');
  expect(stdout).toContain('"€" is not a letter of this game.');
  expect(stdout).toContain('There is no such command.');
  expect(stdout).toContain('This word has no hint.');
  expect(stdout).toContain(`Total score: ${-5 + 3 * 10 + 100 + 5 * 20}`);
});

test('strict accents forgive the right letter with the wrong accent', async () => {
  const args = ['--word', 'pé', '--language', 'pt', '--accents', 'strict'];
  const { stdout } = await play(args, 'e\np\né\n');
  expect(stdout).toContain('Quase: confira o acento.');
  expect(stdout).not.toContain('Erros restantes: 5');
  expect(stdout).toContain('Pontuação total: 20');
});

test('draws from the category and difficulty asked for, and sells its hint', async () => {
  const { stdout } = await play(['--category', 'fruits', '--difficulty', 'medium'], '?\n');
  const [, hint] = /^Hint: (.*)/m.exec(stdout);
  const { entries } = await loadBank('en');
  expect(entries.find((entry) => entry.hint === hint)).toMatchObject({
    categoryId: 'fruits',
    difficulty: 'medium',
  });
  expect(stdout).toContain('Score: -5');
});

test.each([
  [['--word', 'c#m'], 'cannot have "#"'],
  [['--category', `${ESCAPE}[2J`], 'No words in "\\u001b[2J". Choose from: all, animals'],
])('%j is refused with its cause', async (args, cause) => {
  expect(await play(args)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('a closed pipe ends it quietly, and the next run goes on with the game', async () => {
  const data = scratchFolder();
  const { child, sees, exit } = startPiped(['play', '--data', data, '--word', 'pipe']);
  await sees('_ _ _ _');
  await once(child.stdout.destroy(), 'close');
  child.stdin.write('p\n');
  expect(await exit).toMatchObject({ status: 0, stderr: '' });

  const { stdout } = await runPiped(['play', '--data', data], 'pipe\n');
  expect(stdout).toMatch(/p _ p _[^]*Resuming your saved game[^]*Total score: 29/);
});
