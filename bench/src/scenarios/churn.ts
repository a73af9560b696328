import { setTimeout as pause } from 'node:timers/promises';
import type { RunningServer } from '../servers/launch.ts';

export const CHURN_MINUTES = 30;
const ROOMS_PER_SECOND = 5;
/** Enough to finish a round and be part of the way through the next. */
const GUESSES = 15;
const GUESS_PAUSE_MS = 500;
const READING_MINUTES = 5;

async function playAndAbandon(server: RunningServer): Promise<void> {
  const table = await server.openTable(4);
  await table.start?.();
  for (let guess = 0; guess < GUESSES; guess++) {
    await table.guess();
    await pause(GUESS_PAUSE_MS);
  }
  table.abandon();
}

/** Rooms are made, played and abandoned. Gives the memory at each reading, as `rssBytesAt5` and so on. */
export async function churn(server: RunningServer): Promise<Record<string, number>> {
  const figures: Record<string, number> = {};
  const start = performance.now();
  let [made, rooms] = [0, 0];
  for (let minute = READING_MINUTES; minute <= CHURN_MINUTES; minute += READING_MINUTES) {
    for (; made < minute * 60 * ROOMS_PER_SECOND; made++) {
      await pause(Math.max(0, start + (made / ROOMS_PER_SECOND) * 1000 - performance.now()));
      void playAndAbandon(server).then(() => rooms++);
    }
    const { rssBytes, heapBytes } = await server.read('memory');
    Object.assign(figures, {
      [`rssBytesAt${minute}`]: rssBytes,
      [`heapBytesAt${minute}`]: heapBytes,
    });
    console.error(`  minute ${minute}: ${rooms} rooms, RSS ${rssBytes}, heap ${heapBytes}`);
  }
  return { ...figures, rooms };
}
