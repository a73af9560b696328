import { setTimeout as pause } from 'node:timers/promises';
import type { RunningServer } from './servers/launch.ts';
import type { Table } from './tables/table.ts';

const OPENING_AT_ONCE = 20;
/** A guess that some player has not seen by then is lost. */
const LOST_AFTER_MS = 20_000;
const MOST_GUESSES = 200_000;

export async function inLanes(
  count: number,
  task: (index: number) => Promise<unknown> | undefined,
): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < count) await task(next++);
  };
  await Promise.all(Array.from({ length: OPENING_AT_ONCE }, lane));
}

export async function openTables(
  server: RunningServer,
  rooms: number,
  players: number,
): Promise<Table[]> {
  const tables: Table[] = [];
  await inLanes(rooms, async () => tables.push(await server.openTable(players)));
  await inLanes(rooms, (index) => tables[index]?.start?.());
  return tables;
}

/** Plays each room a different way into its game, so that rounds do not all end together. */
export async function stagger(tables: Table[], mostGuesses: number): Promise<void> {
  await inLanes(tables.length, async (index) => {
    for (let left = index % mostGuesses; left > 0; left--) await tables[index]?.guess();
  });
}

async function allDelivered(guesses: Iterable<Promise<unknown>>, afterMs = 0): Promise<void> {
  const watchdog = setTimeout(() => {
    throw new Error('A guess did not reach every player');
  }, afterMs + LOST_AFTER_MS);
  await Promise.all(guesses);
  clearTimeout(watchdog);
}

/**
 * Guesses at an even pace, whatever the server's, in the room that has waited longest. Gives each
 * delay. That includes any wait for a free room, or a long stall would count only once a room.
 */
export async function playAtRate(
  tables: Table[],
  perSecond: number,
  seconds: number,
): Promise<number[]> {
  const idle = [...tables];
  const underWay = new Set<Promise<void>>();
  const delaysMs: number[] = [];
  const send = (table: Table, waitedMs: number): void => {
    const guess = table.guess().then((delayMs) => {
      delaysMs.push(waitedMs + delayMs);
      underWay.delete(guess);
      idle.push(table);
    });
    underWay.add(guess);
  };

  const start = performance.now();
  let [sent, dueBefore] = [0, 0];
  for (let elapsed = 0; elapsed < seconds; elapsed = (performance.now() - start) / 1000) {
    const due = Math.floor(elapsed * perSecond);
    for (const table of idle.splice(0, due - sent)) {
      sent++;
      send(table, sent <= dueBefore ? (elapsed - sent / perSecond) * 1000 : 0);
    }
    dueBefore = due;
    await pause(1);
  }
  await allDelivered(underWay);
  // The next phase goes on in the same order, so that no room waits out a turn's timer.
  tables.splice(0, tables.length, ...idle);
  return delaysMs;
}

/** Every room guesses again as soon as it can. Gives each delay. */
export async function playFlatOut(
  tables: Table[],
  seconds: number,
  mostGuesses = MOST_GUESSES,
): Promise<number[]> {
  const delaysMs: number[] = [];
  const end = performance.now() + seconds * 1000;
  const games = tables.map(async (table) => {
    while (performance.now() < end && delaysMs.length < mostGuesses)
      delaysMs.push(await table.guess());
  });
  await allDelivered(games, seconds * 1000);
  return delaysMs;
}
