import { spawn, spawnSync, type ChildProcess, type StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CORES = { server: 0, driver: 1 };

/** Whether the server and the driver can each be held to a core. */
export function canPin(): boolean {
  return Object.values(CORES).every(
    (core) => spawnSync('taskset', ['-c', String(core), 'true']).status === 0,
  );
}

/** A file of the benchmark's build. */
export function built(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

/** Starts a program that ends with this process at the latest. */
export function startProgram(
  command: string[],
  core: number | undefined,
  stdio: StdioOptions,
  stopSignal: NodeJS.Signals = 'SIGKILL',
): ChildProcess {
  const [program = '', ...args] =
    core !== undefined && canPin() ? ['taskset', '-c', String(core), ...command] : command;
  const child = spawn(program, args, { stdio, env: { ...process.env, NODE_ENV: 'production' } });
  const stop = (): void => void child.kill(stopSignal);
  // Before its folder is removed.
  process.prependOnceListener('exit', stop);
  child.once('exit', () => process.off('exit', stop));
  return child;
}

/** The first match in a program's output. From then on, the program's end is a failure. */
export async function heard(child: ChildProcess, pattern: RegExp): Promise<RegExpExecArray> {
  child.once('exit', (code, signal) => {
    throw new Error(`${child.spawnargs.join(' ')} ended with ${code ?? signal}`);
  });
  for (let output = ''; child.stdout;) {
    output += String(await once(child.stdout, 'data'));
    const match = pattern.exec(output);
    if (match) return match;
  }
  throw new Error('The program has no output to read');
}

/** A folder that is removed when this process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'forca-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
