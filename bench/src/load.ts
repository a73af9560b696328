import { setTimeout as pause } from 'node:timers/promises';
import type { RunningServer } from './servers/launch.ts';
import type { Table } from './tables/table.ts';

const OPENING_AT_ONCE = 20;
/** A guess that some player has not seen by then is lost. */
const LOST_AFTER_MS = 20_000;

async function inLanes(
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

async function allDelivered(guesses: Iterable<Promise<unknown>>): Promise<void> {
  const watchdog = setTimeout(() => {
    throw new Error('A guess did not reach every player');
  }, LOST_AFTER_MS);
  await Promise.all(guesses);
  clearTimeout(watchdog);
}

/** Guesses at an even pace, whatever the server's, in the room that has waited longest. Gives each delay. */
export async function playAtRate(
  tables: Table[],
  perSecond: number,
  seconds: number,
): Promise<number[]> {
  const idle = [...tables];
  const underWay = new Set<Promise<void>>();
  const delaysMs: number[] = [];
  const send = (table: Table): void => {
    const guess = table.guess().then((delayMs) => {
      delaysMs.push(delayMs);
      underWay.delete(guess);
      idle.push(table);
    });
    underWay.add(guess);
  };

  const start = performance.now();
  for (let sent = 0, elapsed = 0; elapsed < seconds; elapsed = (performance.now() - start) / 1000) {
    const due = idle.splice(0, Math.floor(elapsed * perSecond) - sent);
    due.forEach(send);
    sent += due.length;
    await pause(1);
  }
  await allDelivered(underWay);
  // The next phase goes on in the same order, so that no room waits out a turn's timer.
  tables.splice(0, tables.length, ...idle);
  return delaysMs;
}

/** Every room guesses again as soon as it can. Gives each delay. */
export async function playFlatOut(tables: Table[], seconds: number): Promise<number[]> {
  const delaysMs: number[] = [];
  const end = performance.now() + seconds * 1000;
  const games = tables.map(async (table) => {
    while (performance.now() < end) delaysMs.push(await table.guess());
  });
  await pause(seconds * 1000);
  await allDelivered(games);
  return delaysMs;
}
