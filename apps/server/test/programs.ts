// Redis and nginx, as child processes on 127.0.0.1.
import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

const running = new Set();
process.once('exit', () => running.forEach((child) => child.kill('SIGKILL')));
const given = new Set();

/** From below the range that the system hands out, so that it stays free while its owner restarts. */
export async function freePort() {
  for (;;) {
    const port = randomInt(15_000, 32_000);
    if (given.has(port)) continue;
    given.add(port);
    const probe = createServer().listen(port, '127.0.0.1');
    if (await once(probe, 'listening').catch(() => false)) {
      await once(probe.close(), 'close');
      return port;
    }
  }
}

export function startProgram(program, args) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  running.add(child);
  const exit = once(child, 'exit').then(() => running.delete(child));
  const streams = [child.stdout, child.stderr];
  let output = '';
  for (const stream of streams) stream.on('data', (chunk) => (output += chunk));
  return {
    /** Resolves once the program has printed this. */
    says: (pattern) =>
      new Promise((resolve, reject) => {
        const check = () => pattern.test(output) && resolve();
        for (const stream of streams) stream.on('data', check);
        exit.then(() => reject(new Error(`${program} ended early:\n${output}`)));
        check();
      }),
    kill: (signal = 'SIGKILL') => (child.kill(signal), exit),
  };
}
