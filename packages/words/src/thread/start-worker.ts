import { Worker } from 'node:worker_threads';

// Flags such as --input-type or --inspect are meant for the main thread alone.
const OPTIONS = { execArgv: [] };

/** Starts the `worker` module beside the given one. Each is an input in rolldown.config.js. */
export function startWorkerBeside(moduleUrl: string): Worker {
  if (!moduleUrl.endsWith('.ts')) return new Worker(new URL('worker.js', moduleUrl), OPTIONS);
  // Run from source, a thread needs a TypeScript loader of its own: Node 20 passes none on.
  const loader = JSON.stringify(import.meta.resolve('tsx/esm/api'));
  const source = JSON.stringify(new URL('worker.ts', moduleUrl));
  const script = `import(${loader}).then((tsx) => (tsx.register(), import(${source})))`;
  return new Worker(script, { ...OPTIONS, eval: true });
}
