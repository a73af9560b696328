// Vite serves the pages and reloads them on change. The server restarts on change behind it.
import { spawn } from 'node:child_process';
import { binOf, install } from './steps.js';

install();

const serve = ['serve', '--host', '127.0.0.1', '--data', 'node_modules/.cache/forca-data'];
const watch = ['watch', '--clear-screen=false', 'apps/cli/src/main.ts', ...serve];
const web = { cwd: 'apps/web' };
const children = [
  // Its links are left unprinted, since Vite's is the one to open.
  spawn(process.execPath, [binOf('tsx'), ...watch], { stdio: ['ignore', 'ignore', 'inherit'] }),
  spawn(process.execPath, [binOf('vite', web), '--clearScreen=false', ...process.argv.slice(2)], {
    ...web,
    stdio: 'inherit',
  }),
];

const stop = () => children.forEach((child) => child.kill());
for (const child of children) child.on('exit', stop);
process.on('SIGINT', stop).on('SIGTERM', stop);
