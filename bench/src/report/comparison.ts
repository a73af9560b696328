import type { Results, Series } from '../results.ts';
import { PEERS, SERVER_LABELS, STORES, type ServerName } from '../servers/names.ts';
import { median } from '../statistics.ts';
import { list, number, spread } from './format.ts';
import { MEASURES, ROOMS, type Target } from './measures.ts';

/** With fewer trials, two ranges are too often apart by chance. */
const LEAST_TRIALS = 3;

const COMPARED: [name: string, series: Series, better: 'less' | 'more'][] = [
  ['median delay', ROOMS.p50, 'less'],
  ['p99', ROOMS.p99, 'less'],
  ['CPU', ROOMS.cpu, 'less'],
  ['saturation', ROOMS.saturation, 'more'],
  ['bytes', ROOMS.bytes, 'less'],
  ['memory', ROOMS.memory, 'less'],
];

/** The median decides, unless every trial must. Trials that disagree are counted. */
function verdict(values: number[], { side, bound }: Target): string {
  if (values.length === 0) return '';
  const meets = (value: number): boolean =>
    ({ 'at most': value <= bound, 'at least': value >= bound, 'always below': value < bound })[
      side
    ];
  const met = values.filter(meets).length;
  const word = meets(side === 'always below' ? Math.max(...values) : median(values))
    ? 'yes'
    : '**no**';
  return met === 0 || met === values.length ? word : `${word} (${met} of ${values.length})`;
}

/** Every measure that has a figure, for every server that has one, under a heading row. */
export function comparison(results: Results): string[][] {
  const known = (series: Series, server: ServerName): number[] =>
    series(results, server).filter(Number.isFinite);
  const servers = (Object.keys(SERVER_LABELS) as ServerName[]).filter((server) =>
    MEASURES.some(([, series]) => known(series, server).length > 0),
  );
  const rows = MEASURES.flatMap(([title, series, target]) => {
    const cells = servers.map((server) => spread(known(series, server)));
    const judged = target
      ? [`${target.side} ${number(target.bound)}`, verdict(known(series, target.server), target)]
      : ['', ''];
    return cells.some(Boolean) ? [[title, ...judged, ...cells]] : [];
  });
  return [['Measure', 'Target', 'Met', ...servers.map((server) => SERVER_LABELS[server])], ...rows];
}

function describeLeads(results: Results, forca: ServerName, other: ServerName): string[] {
  const found = {
    'it leads on': [] as string[],
    'it trails on': [] as string[],
    'the ranges overlap on': [] as string[],
  };
  for (const [name, series, better] of COMPARED) {
    const costs = (server: ServerName): number[] =>
      series(results, server)
        .filter(Number.isFinite)
        .map((value) => (better === 'less' ? value : -value));
    const [ours, theirs] = [costs(forca), costs(other)];
    if (Math.min(ours.length, theirs.length) < LEAST_TRIALS) return [];
    if (Math.max(...ours) < Math.min(...theirs)) found['it leads on'].push(name);
    else if (Math.max(...theirs) < Math.min(...ours)) found['it trails on'].push(name);
    else found['the ranges overlap on'].push(name);
  }
  const clauses = Object.entries(found)
    .filter(([, names]) => names.length > 0)
    .map(([words, names]) => `${words} ${list(names)}`);
  return [`- **${SERVER_LABELS[forca]} against ${SERVER_LABELS[other]}:** ${clauses.join('; ')}.`];
}

/** Who leads on what in `rooms`, as a list. A lead needs ranges that do not overlap. */
export function leads(results: Results): string {
  return STORES.flatMap((store) =>
    [`baseline-${store}` as const, ...PEERS].flatMap((other) =>
      describeLeads(results, store, other),
    ),
  ).join('\n');
}
