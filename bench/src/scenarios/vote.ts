import { setTimeout as pause } from 'node:timers/promises';
import { openTables, playAtRate } from '../load.ts';
import type { RunningServer } from '../servers/launch.ts';
import { percentile } from '../statistics.ts';
import { ForcaRoom } from '../tables/forca-room.ts';
import { nextLetter } from '../tables/table.ts';
import { warmUp } from './small-rooms.ts';

const VOTERS = 200;
const BALLOTS = 5;
const BALLOT_MS = 1000;

/** Everyone votes at a random moment of one second. Gives the wait for each acknowledgement. */
async function holdBallot(room: ForcaRoom): Promise<number[]> {
  await room.moveOn();
  const { round } = room.view;
  if (!round?.turn) throw new Error('No ballot is open');
  const vote = {
    type: 'guessLetter',
    turn: round.turn.id,
    letter: nextLetter(round.tried.length),
  } as const;
  const waitsMs = await Promise.all(
    room.seats.map(async (seat) => {
      await pause(Math.random() * BALLOT_MS);
      const sentAt = performance.now();
      await room.send(seat, vote);
      return performance.now() - sentAt;
    }),
  );
  await room.until((view) => view.round?.turn?.id !== vote.turn);
  return waitsMs;
}

/** A `vote` room of 200, while a room of 4 plays 100 guesses a second beside it. */
export async function vote(
  server: RunningServer,
): Promise<{ slowestAckMs: number; besideP99Ms: number }> {
  await warmUp(server);
  const crowd = await new ForcaRoom(server.base).open(VOTERS, { mode: 'vote' });
  const beside = playAtRate(await openTables(server, 1, 4), 100, (BALLOTS * BALLOT_MS) / 1000);
  const waitsMs: number[] = [];
  for (let ballot = 0; ballot < BALLOTS; ballot++) waitsMs.push(...(await holdBallot(crowd)));
  return { slowestAckMs: Math.max(...waitsMs), besideP99Ms: percentile(await beside, 0.99) };
}
