// The built command as a player runs it: behind pipes, or in a pseudo-terminal with a real screen.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { spawn as spawnPty } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { onTestFinished } from 'vitest';
import { FORCA } from '../../server/test/process.ts';

function environment(env) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.endsWith('_COLOR'));
  return { ...Object.fromEntries(inherited), LC_ALL: 'en_US.UTF-8', TERM: 'xterm', ...env };
}

/** Gives `sees`, which resolves with `read()` once that holds a text or matches a pattern. */
function watch(changes, read, exit) {
  let over = false;
  exit.then(() => ((over = true), changes.emit('change')));
  return async (wanted) => {
    let waiting = true;
    onTestFinished(() => waiting && console.error(`Never saw ${wanted} in:\n${read()}`));
    while (!(wanted instanceof RegExp ? wanted.test(read()) : read().includes(wanted))) {
      if (over) throw new Error(`The command ended without showing ${wanted}`);
      await once(changes, 'change');
    }
    waiting = false;
    return read();
  };
}

export function startPiped(args, env = {}) {
  const child = spawn(process.execPath, [FORCA, ...args], { env: environment(env) });
  onTestFinished(() => void child.kill('SIGKILL'));
  const changes = new EventEmitter();
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (chunk) => {
      output[name] += chunk;
      changes.emit('change');
    });
  }
  // A command that refuses its options never reads its input.
  child.stdin.on('error', () => {});
  const exit = once(child, 'close').then(([status]) => ({ status, ...output }));
  return { child, exit, sees: watch(changes, () => output.stdout, exit) };
}

export function runPiped(args, input = '', env = {}) {
  const { child, exit } = startPiped(args, env);
  child.stdin.end(input);
  return exit;
}

export function startInTerminal(args, { env = {}, cols = 80, rows = 24 } = {}) {
  const pty = spawnPty(process.execPath, [FORCA, ...args], { env: environment(env), cols, rows });
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const changes = new EventEmitter();
  let bytes = '';
  let running = true;
  pty.onData((data) => {
    bytes += data;
    emulator.write(data, () => changes.emit('change'));
  });
  const exit = new Promise((resolve) =>
    pty.onExit(({ exitCode }) => {
      running = false;
      emulator.write('', () => resolve(exitCode));
    }),
  );
  onTestFinished(() => void (running && pty.kill('SIGKILL')));

  function screen() {
    const buffer = emulator.buffer.active;
    const row = (_, y) =>
      buffer
        .getLine(buffer.baseY + y)
        .translateToString()
        .trimEnd();
    return Array.from({ length: rows }, row).join('\n').trimEnd();
  }

  return {
    exit,
    screen,
    sees: watch(changes, screen, exit),
    /** Everything that the command has written. */
    bytes: () => bytes,
    onAlternateScreen: () => emulator.buffer.active.type === 'alternate',
    type: (keys) => pty.write(keys),
    enter: (line = '') => pty.write(`${line}\r`),
    kill: (signal) => pty.kill(signal),
  };
}

export const CTRL_C = '\x03';
export const CTRL_D = '\x04';
export const ESCAPE = '\x1b';

/** The parameters of every colour or style code in some output. */
export function styleCodes(output) {
  return output.split(ESCAPE).flatMap((piece) => /^\[([\d;]*)m/.exec(piece)?.[1] ?? []);
}
