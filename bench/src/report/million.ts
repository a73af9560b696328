import { figure, type Results } from '../results.ts';
import type { FiguresOf } from '../scenarios/index.ts';
import { PLAYERS as ROOM_SIZE } from '../scenarios/small-rooms.ts';
import { median } from '../statistics.ts';

const PLAYERS = 1_000_000;
/** How busy a core may be, to leave room for bursts and for the players of a server that fails. */
const LOAD = 0.5;

/** Two significant digits, which is the most that one trial supports. */
function about(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 2 });
}

/** The `million` scenario, multiplied up to a million players. */
export function million(results: Results): string {
  const of = (name: keyof FiguresOf<'million'>): number =>
    median(figure('million', name)(results, 'redis'));
  const guesses = (of('guessesPerSecond') * PLAYERS) / of('connections');
  if (!Number.isFinite(guesses)) return '';
  const rooms = PLAYERS / ROOM_SIZE;
  const cores = (micros: number): string => about((micros * guesses) / 1e6 / LOAD);
  const megabits = (bytes: number): string => about((bytes * guesses * 8) / 1e6);
  return `With a guess in each room every ${about(rooms / guesses)} s, or ${about(guesses)} a second, they would need about:

- ${cores(of('cpuMicros'))} server processes of a core each, with ${about((of('rssBytesEach') * PLAYERS) / 1e9)} GB in all
- ${cores(of('redisCpuMicros'))} Redis shards of a core each, with ${about((of('redisBytesEachRoom') * rooms) / 1e9)} GB in all
- ${megabits(of('bytes') * ROOM_SIZE)} Mbit/s to players, and ${megabits(of('redisBytes'))} Mbit/s to and from Redis`;
}
