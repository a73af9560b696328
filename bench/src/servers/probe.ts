// Loaded into every server under test. It does nothing until the driver asks for a reading.
import { setTimeout as pause } from 'node:timers/promises';

export type Question = 'cpu' | 'memory';

export interface Reading {
  /** User and system time of all the process's threads. */
  cpuMicros: number;
  rssBytes: number;
  heapBytes: number;
}

const COLLECTIONS = 3;

async function read(question: Question): Promise<Reading> {
  for (let count = 0; question === 'memory' && count < COLLECTIONS; count++) {
    globalThis.gc?.();
    // Freed pages go back to the system from another thread.
    await pause(100);
  }
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  return { cpuMicros: user + system, rssBytes: rss, heapBytes: heapUsed };
}

// Worker threads load this too, and have no channel.
if (process.send) {
  const send = process.send.bind(process);
  // Colyseus would take the channel for a process manager's, and report to it.
  process.send = undefined;
  process.on('message', (question: Question) => void read(question).then(send));
  process.on('disconnect', () => process.exit());
}
