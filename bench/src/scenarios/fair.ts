import { openTables, playAtRate, playFlatOut, stagger } from '../load.ts';
import { meter, type Cost } from '../meter.ts';
import type { RunningServer } from '../servers/launch.ts';
import { openForcaTable } from '../tables/forca.ts';
import { Typist } from '../tables/typist.ts';
import { PLAYERS, ROUND_GUESSES, warmUp } from './small-rooms.ts';

const ROOMS = 100;
/** About one in ten ends a round, and each word's rating takes milliseconds of the same core. */
const GUESSES_PER_SECOND = 200;
const MEASURED_SECONDS = 10;
const SOLVER_WARM_UP_SECONDS = 3;

/** Rooms of 4 under `fair`, whose players type the words. Spelling and par count towards a guess's cost. */
export async function fairGame(server: RunningServer): Promise<Cost & { parMs: number }> {
  await warmUp(server);
  const typist = new Typist();
  const openTable: RunningServer['openTable'] = (players) =>
    openForcaTable(server.base, players, typist);
  const tables = await openTables({ ...server, openTable }, ROOMS, PLAYERS);
  await playFlatOut(tables, SOLVER_WARM_UP_SECONDS);
  await stagger(tables, ROUND_GUESSES);
  typist.forgetAnswers();
  const cost = await meter(server, PLAYERS, () =>
    playAtRate(tables, GUESSES_PER_SECOND, MEASURED_SECONDS),
  );
  return { ...cost, parMs: typist.checkedWaitMs() };
}
