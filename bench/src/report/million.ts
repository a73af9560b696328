import { figureOf, type Trials } from '../results.ts';
import type { FiguresOf } from '../scenarios/index.ts';
import { number } from './format.ts';

const PLAYERS = 1_000_000;
const ROOM_SIZE = 4;
/** How busy a core may be, to leave room for bursts and for the players of a server that fails. */
const LOAD = 0.5;

/** The `scale` scenario on Redis, multiplied up to a million players. */
export function million(trials: Trials): string[][] {
  const of = (figure: keyof FiguresOf<'scale'>): number =>
    figureOf(trials, 'scale', 'redis', figure);
  const guesses = (of('guessesPerSecond') * PLAYERS) / of('connections');
  const cores = (micros: number): number => Math.ceil((micros * guesses) / 1e6 / LOAD);
  const megabits = (bytes: number): number => (bytes * guesses * 8) / 1e6;
  const rows: [need: string, amount: number, cost: number, unit: string][] = [
    ['Guesses a second', guesses, PLAYERS / ROOM_SIZE / guesses, 's between a room’s guesses'],
    ['Server processes, a core each', cores(of('cpuMicros')), of('cpuMicros'), 'µs per guess'],
    [
      'Their memory, GB',
      (of('rssBytesEach') * PLAYERS) / 1e9,
      of('rssBytesEach') / 1000,
      'KB per connection',
    ],
    [
      'Redis shards, a core each',
      cores(of('redisCpuMicros')),
      of('redisCpuMicros'),
      'µs per guess',
    ],
    [
      'Their memory, GB',
      (of('redisBytesEachRoom') * PLAYERS) / ROOM_SIZE / 1e9,
      of('redisBytesEachRoom') / 1000,
      'KB per room',
    ],
    [
      'To players, Mbit/s',
      megabits(of('bytes') * ROOM_SIZE),
      of('bytes'),
      'bytes per guess per client',
    ],
    [
      'To and from Redis, Mbit/s',
      megabits(of('redisBytes')),
      of('redisBytes') / 1000,
      'KB per guess',
    ],
  ];
  return [
    ['A million players', 'Need', 'From'],
    ...rows.map(([need, amount, cost, unit]) => [need, number(amount), `${number(cost)} ${unit}`]),
  ];
}
