// The checks that read the code without running it, side by side on as many cores as there are.
import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { binOf } from './steps.js';

/** Each of these has its own globals. Those that run only in Node share a run, as they share sources. */
const PROJECTS = ['tsconfig.node.json', 'packages/client', 'packages/protocol', 'packages/engine'];

/** The slowest comes first. */
const CHECKS = [
  { tool: 'eslint', args: ['--max-warnings', '0', '.'] },
  { tool: 'prettier', args: ['--check', '--log-level', 'warn', '.'] },
  { tool: 'svelte-check', args: ['--fail-on-warnings'], cwd: 'apps/web' },
  ...PROJECTS.map((project) => ({ tool: 'typescript', command: 'tsc', args: ['-p', project] })),
  { tool: 'dependency-cruiser', command: 'depcruise', args: ['apps', 'packages'] },
  { tool: 'stylelint', args: ['apps/web/src/**/*.{css,svelte}'] },
  { tool: 'knip', args: ['--no-progress', '--no-config-hints'] },
];

function passes({ tool, command = tool, args, cwd }) {
  const script = binOf(tool, { command, cwd });
  return new Promise((resolve) => {
    execFile(process.execPath, [script, ...args], { cwd }, (error, stdout, stderr) => {
      console.log(`${error ? '✗' : '✓'} ${command} ${args.join(' ')}`);
      if (error) console.error(stdout + stderr);
      resolve(!error);
    });
  });
}

/** Runs them all, and ends this process if any fails. */
export async function check() {
  const waiting = [...CHECKS];
  let failed = false;
  async function work() {
    while (waiting.length > 0) if (!(await passes(waiting.shift()))) failed = true;
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed) process.exit(1);
}
