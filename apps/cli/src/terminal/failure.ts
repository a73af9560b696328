import { inert } from './line.ts';

/** Says why the command cannot go on. */
export function fail(message: string): void {
  console.error(inert(message));
  process.exitCode = 1;
}
