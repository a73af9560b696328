import type { RunningServer } from '../servers/launch.ts';
import { SERVER_NAMES, type ServerName } from '../servers/names.ts';
import { beside } from './beside.ts';
import { churn, CHURN_MINUTES } from './churn.ts';
import { fairGame } from './fair.ts';
import { largeRoom } from './large-room.ts';
import { challengePage, roomPage } from './page.ts';
import { manyRooms, smallRooms } from './small-rooms.ts';
import { vote } from './vote.ts';

interface Scenario {
  /** Whom it measures by default. Any scenario can be asked for on either of Forca's stores. */
  servers: ServerName[];
  /** Trials of each server, by default. */
  runs: number;
  /** About how long a trial takes on two quiet cores. */
  seconds: number;
  run(server: RunningServer): Promise<object>;
  /** Its driver is not held to a core, where a browser's processes would wait for each other. */
  unpinned?: true;
  /** How long one trial may take, if it is not the usual. Such a scenario runs only when named. */
  limitMinutes?: number;
}

export const SCENARIOS = {
  rooms: { servers: SERVER_NAMES, runs: 5, seconds: 29, run: smallRooms },
  scale: { servers: ['sqlite'], runs: 1, seconds: 110, run: manyRooms },
  fair: { servers: ['sqlite'], runs: 3, seconds: 24, run: fairGame },
  beside: { servers: ['sqlite'], runs: 3, seconds: 39, run: beside },
  large: { servers: ['sqlite'], runs: 3, seconds: 18, run: largeRoom },
  vote: { servers: ['sqlite'], runs: 3, seconds: 15, run: vote },
  page: { servers: ['sqlite'], runs: 5, seconds: 5, run: roomPage, unpinned: true },
  challenge: { servers: ['sqlite'], runs: 5, seconds: 5, run: challengePage, unpinned: true },
  million: { servers: ['redis'], runs: 1, seconds: 110, run: manyRooms, limitMinutes: 5 },
  churn: {
    servers: ['sqlite'],
    runs: 1,
    seconds: CHURN_MINUTES * 60,
    run: churn,
    limitMinutes: CHURN_MINUTES + 2,
  },
} satisfies Record<string, Scenario>;

export type ScenarioName = keyof typeof SCENARIOS;

export const SCENARIO_NAMES = Object.keys(SCENARIOS) as ScenarioName[];

export type FiguresOf<Name extends ScenarioName> = Awaited<
  ReturnType<(typeof SCENARIOS)[Name]['run']>
>;

export function scenarioOf(name: ScenarioName): Scenario {
  return SCENARIOS[name];
}
