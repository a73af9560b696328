// Runs in a project that has installed Forca, with a home folder of its own.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { io } from 'socket.io-client';
import { drawn, masked } from './library.js';

const PACKAGE = resolve('node_modules/forca');
const manifest = JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8'));
const FORCA = join(PACKAGE, manifest.bin.forca);
const home = resolve('home');
const env = {
  ...process.env,
  HOME: home,
  USERPROFILE: home,
  LOCALAPPDATA: home,
  XDG_DATA_HOME: '',
};
const filesIn = (folder) => readdirSync(folder, { recursive: true });
const packed = filesIn(PACKAGE);
const forca = (args, input) =>
  execFileSync(process.execPath, [FORCA, ...args], { env, input, encoding: 'utf8' });

test('the engine is a library', () => {
  assert.deepEqual([masked, drawn], ['_ a _ a _ _ _ _ _ _', '_ _ _']);
});

test('the command gives its version and help, and plays', () => {
  assert.equal(forca(['--version']).trim(), manifest.version);
  for (const name of ['serve', 'play', 'join', 'words', 'backup', 'restore']) {
    assert.match(forca(['--help']), new RegExp(`^  ${name} `, 'm'));
  }
  assert.match(forca(['play', '--word', 'javascript'], 'a\ni\njavascript\n'), /\b69\b/);
});

test('it hosts a game with a spelling check and a bot', { timeout: 120_000 }, async (context) => {
  const args = [FORCA, 'serve', '--host', '127.0.0.1', '--port', '0'];
  const server = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  context.after(() => server.kill());
  const [base] = /http\S+/.exec((await once(server.stdout, 'data'))[0]);
  assert.match(await (await fetch(base)).text(), /<script type="module"/);
  assert.match(await (await fetch(`${base}licenses.txt`)).text(), /SIL Open Font License/);

  const key = 'a-key-of-twenty-two-or-more';
  const created = await fetch(`${base}api/rooms`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ key, name: 'Ana' }),
  });
  const socket = io(base, {
    query: { room: (await created.json()).code },
    auth: { protocol: 1, key },
  });
  context.after(() => socket.disconnect());
  await once(socket, 'snapshot');

  // A word counts as known until the dictionary has loaded, and each such answer takes a second.
  let spelling;
  do spelling = await socket.emitWithAck('spell', 'coracao');
  while (spelling.suggestions.length === 0);
  assert.equal(spelling.suggestions[0], 'coração');

  const commands = [
    { type: 'addBot', level: 'hard' },
    { type: 'start' },
    { type: 'setWord', word: 'coração' },
  ];
  const updates = on(socket, 'update');
  for (const command of commands) {
    assert.deepEqual(await socket.emitWithAck('command', { id: command.type, ...command }), {
      ok: true,
    });
  }
  let round;
  while (!round?.outcome && (await updates.next()))
    round = (await socket.emitWithAck('sync')).view.round;
  assert.equal(round.outcome, 'won');
});

test('data goes to the user’s folder, and none into the package', () => {
  assert.ok(filesIn(home).some((file) => file.endsWith('forca.db')));
  assert.deepEqual(filesIn(PACKAGE), packed);
  assert.ok(packed.includes('THIRD-PARTY-NOTICES.md'));
});
