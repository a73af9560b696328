import { setFlagsFromString } from 'node:v8';

/**
 * Lets the heap grow to four times what is in use before a full collection, the most that V8 would
 * allow by itself. It chooses far less, as it takes marking on other threads to be free. With few
 * cores that marking holds up every room, and a busy server would do it every few seconds.
 */
export function collectSeldom(): void {
  setFlagsFromString('--heap-growing-percent=300');
}
