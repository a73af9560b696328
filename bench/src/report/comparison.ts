import { figureOf, type Trials } from '../results.ts';
import type { FiguresOf } from '../scenarios/index.ts';
import { SERVER_LABELS, SERVER_NAMES } from '../servers/names.ts';
import { number } from './format.ts';

interface Measure {
  title: string;
  figure: keyof FiguresOf<'rooms'>;
  /** What one of the title's units is in the figure's. */
  per?: number;
}

const MEASURES: Measure[] = [
  { title: 'CPU µs per guess', figure: 'cpuMicros' },
  { title: 'p50 ms', figure: 'p50Ms' },
  { title: 'p99 ms', figure: 'p99Ms' },
  { title: 'Guesses/s at saturation', figure: 'saturation' },
  { title: 'Its core, % busy then', figure: 'saturatedLoad', per: 0.01 },
  { title: 'Bytes per guess per client', figure: 'bytes' },
  { title: 'RSS KB per connection', figure: 'rssBytesEach', per: 1000 },
];

/** Every server at 500 rooms of 4. */
export function comparison(trials: Trials): string[][] {
  const rows = SERVER_NAMES.map((server) => [
    SERVER_LABELS[server],
    ...MEASURES.map(({ figure, per = 1 }) =>
      number(figureOf(trials, 'rooms', server, figure) / per),
    ),
  ]);
  return [['Server', ...MEASURES.map(({ title }) => title)], ...rows];
}

/** The Socket.IO servers with ten times the rooms. */
export function atScale(trials: Trials): string[][] {
  const rows = SERVER_NAMES.map((server) => {
    const of = (figure: keyof FiguresOf<'scale'>): number =>
      figureOf(trials, 'scale', server, figure);
    const figures = [of('connections'), of('cpuMicros'), of('p99Ms'), of('rssBytesEach') / 1000];
    return [SERVER_LABELS[server], ...figures.map(number)];
  });
  return [
    ['Server', 'Connections', 'CPU µs per guess', 'p99 ms', 'RSS KB per connection'],
    ...rows,
  ];
}
