import { printable } from './printable.ts';

/** Says why the command cannot go on. */
export function fail(message: string): void {
  console.error(printable(message));
  process.exitCode = 1;
}
