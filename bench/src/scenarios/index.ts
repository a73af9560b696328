import type { RunningServer } from '../servers/launch.ts';
import { SERVER_NAMES, type ServerName } from '../servers/names.ts';
import { churn, CHURN_MINUTES } from './churn.ts';
import { largeRoom } from './large-room.ts';
import { roomPage } from './page.ts';
import { manyRooms, smallRooms } from './small-rooms.ts';
import { vote } from './vote.ts';

interface Scenario {
  servers: ServerName[];
  run(server: RunningServer): Promise<object>;
  /** Its driver is not held to a core, where a browser's processes would wait for each other. */
  unpinned?: true;
  /** How long one trial may take, if it is not the usual. Such a scenario runs only when named. */
  limitMinutes?: number;
}

export const SCENARIOS = {
  rooms: { servers: SERVER_NAMES, run: smallRooms },
  scale: { servers: ['sqlite', 'redis', 'relay'], run: manyRooms },
  large: { servers: ['sqlite', 'redis'], run: largeRoom },
  vote: { servers: ['sqlite', 'redis'], run: vote },
  page: { servers: ['sqlite'], run: roomPage, unpinned: true },
  churn: { servers: ['sqlite'], run: churn, limitMinutes: CHURN_MINUTES + 2 },
} satisfies Record<string, Scenario>;

export type ScenarioName = keyof typeof SCENARIOS;

export type FiguresOf<Name extends ScenarioName> = Awaited<
  ReturnType<(typeof SCENARIOS)[Name]['run']>
>;

export function scenarioOf(name: ScenarioName): Scenario {
  return SCENARIOS[name];
}
