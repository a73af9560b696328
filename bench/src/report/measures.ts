import { figure, type Series } from '../results.ts';
import { CHURN_MINUTES } from '../scenarios/churn.ts';
import { PEERS, type ServerName } from '../servers/names.ts';
import { median } from '../statistics.ts';

export interface Target {
  side: 'at most' | 'at least' | 'always below';
  bound: number;
  server: ServerName;
}

type Measure = [title: string, series: Series, target?: Target];

export const ROOMS = {
  p50: figure('rooms', 'p50Ms'),
  p99: figure('rooms', 'p99Ms'),
  cpu: figure('rooms', 'cpuMicros'),
  saturation: figure('rooms', 'saturation'),
  bytes: figure('rooms', 'bytes'),
  memory: figure('rooms', 'rssBytesEach', 1000),
};

function target(side: Target['side'], bound: number, server: ServerName = 'sqlite'): Target {
  return { side, bound, server };
}

/** Round by round, so that a slow spell of the machine falls on both. */
function ratio(one: Series, other: Series): Series {
  return (results, server) =>
    one(results, server).map((value, round) => value / (other(results, server)[round] ?? NaN));
}

/** Over the lowest of the others in the same round. They themselves get no figure. */
function against(others: ServerName[], series: Series): Series {
  return (results, server) =>
    (others.includes(server) ? [] : series(results, server)).map(
      (value, round) =>
        value / Math.min(...others.map((other) => series(results, other)[round] ?? NaN)),
    );
}

/** `scale` has rounds of its own, so it is held against the median of `rooms`. */
const cpuAtScale: Series = (results, server) =>
  figure('scale', 'cpuMicros')(results, server).map(
    (micros) => micros / median(ROOMS.cpu(results, server).filter(Number.isFinite)),
  );

const redisBytes: Series = (results, server) =>
  server.endsWith('redis') ? figure('rooms', 'redisBytes')(results, server) : [];

const alone = figure('beside', 'aloneP99Ms');

/** The rows of the report's table. */
export const MEASURES: Measure[] = [
  ['Median delay, ms', ROOMS.p50],
  ['Median delay, × the relay', against(['relay'], ROOMS.p50), target('at most', 3)],
  ['p99, ms', ROOMS.p99],
  ['p99, × the best peer', against(PEERS, ROOMS.p99), target('always below', 1)],
  ['CPU per guess, µs', ROOMS.cpu],
  ['CPU per guess, × the relay', against(['relay'], ROOMS.cpu), target('at most', 1.7)],
  ['CPU per guess, × boardgame.io', against(['boardgame'], ROOMS.cpu), target('at most', 0.5)],
  ['Saturation, guesses a second', ROOMS.saturation],
  ['Saturation, × the relay', against(['relay'], ROOMS.saturation), target('at least', 0.6)],
  ['Saturation, × boardgame.io', against(['boardgame'], ROOMS.saturation), target('at least', 2.5)],
  ['Saturation, % of the core busy', figure('rooms', 'saturatedLoad', 0.01)],
  ['Bytes per guess per client', ROOMS.bytes, target('at most', 160)],
  ['Bytes to and from Redis per guess', redisBytes, target('at most', 1500, 'redis')],
  ['Memory per connection, KB', ROOMS.memory],
  ['Memory per connection, × the relay', against(['relay'], ROOMS.memory), target('at most', 1.5)],
  ['Ten times the rooms: CPU per guess, ×', cpuAtScale, target('at most', 1.25)],
  ['Ten times the rooms: p99, ms', figure('scale', 'p99Ms')],
  ['`fair`, typed words: CPU per guess, µs', figure('fair', 'cpuMicros')],
  ['`fair`, typed words: median delay, ms', figure('fair', 'p50Ms')],
  ['`fair`, typed words: p99, ms', figure('fair', 'p99Ms')],
  ['`fair`, typed words: median wait for par, ms', figure('fair', 'parMs')],
  ['A live room alone: p99, ms', alone],
  [
    'Beside 200 pupils’ homework: p99, × alone',
    ratio(figure('beside', 'homeworkP99Ms'), alone),
    target('at most', 2),
  ],
  [
    'Beside 50 rooms asking for par: p99, × alone',
    ratio(figure('beside', 'parP99Ms'), alone),
    target('at most', 2),
  ],
  [
    'Room of 200: bytes per client, × a room of 20',
    ratio(figure('large', 'bytesAt200'), figure('large', 'bytesAt20')),
    target('at most', 1.1),
  ],
  [
    'Room of 200: CPU per update, × a room of 20',
    ratio(figure('large', 'cpuMicrosAt200'), figure('large', 'cpuMicrosAt20')),
    target('at most', 1),
  ],
  [
    '200 votes in a second: slowest answer, ms',
    figure('vote', 'slowestAckMs'),
    target('at most', 250),
  ],
  ['A small room beside them: p99, ms', figure('vote', 'besideP99Ms'), target('at most', 50)],
  [
    `Abandoned rooms: RSS at minute ${CHURN_MINUTES}, × minute ${CHURN_MINUTES / 2}`,
    ratio(
      figure('churn', `rssBytesAt${CHURN_MINUTES}`),
      figure('churn', `rssBytesAt${CHURN_MINUTES / 2}`),
    ),
    target('at most', 1.05),
  ],
  [
    'Slow phone: link to a room’s playable board, ms',
    figure('page', 'playableMs'),
    target('at most', 2200),
  ],
  [
    'Slow phone: link to a challenge’s, ms',
    figure('challenge', 'playableMs'),
    target('at most', 2200),
  ],
  [
    'Slow phone: a room’s gzipped JavaScript, bytes',
    figure('page', 'gzippedScriptBytes'),
    target('at most', 90_000),
  ],
  [
    'Slow phone: assets uncompressed or not cached',
    figure('page', 'carelessAssets'),
    target('at most', 0),
  ],
];
