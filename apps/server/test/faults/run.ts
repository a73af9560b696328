// The fault test at length: `npm run faults -- --count 1000 --seed 1`.
import { parseArgs } from 'node:util';
import { playThroughFaults } from './inflict.ts';
import { OnRedis } from './on-redis.ts';
import { OnSqlite } from './on-sqlite.ts';

/** Far longer than any fault or audit takes. */
const STALL_MS = 120_000;
/** After so many, a store is audited and replaced, which bounds its log and the players' notes. */
const FAULTS_PER_STORE = 100;
const SHOWN_FINDINGS = 50;

const { values } = parseArgs({
  options: { count: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } },
});
const [count, seed] = [Number(values.count), Number(values.seed)];
let done = 0;

async function playOn(SetUp, share) {
  const watchdog = setTimeout(() => {
    console.error(`Play stalled on ${SetUp.title}, or a client never reached the server’s view.`);
    process.exit(1);
  }, STALL_MS);
  const onFault = (kind) => {
    watchdog.refresh();
    console.log(`${++done}/${count} ${SetUp.title}: ${kind}`);
  };
  const runs = [];
  for (let left = share; left > 0; left -= FAULTS_PER_STORE) {
    const options = { seed: seed + runs.length, count: Math.min(left, FAULTS_PER_STORE), onFault };
    runs.push(await playThroughFaults(SetUp, options));
    for (const finding of runs.at(-1).findings.slice(0, SHOWN_FINDINGS)) console.error(finding);
  }
  clearTimeout(watchdog);
  return runs;
}

const kindsOf = (SetUp) => Object.keys(SetUp.faults);
const sum = (rows, field) => rows.reduce((total, row) => total + Number(row[field] ?? 0), 0);
const number = (value) => value.toLocaleString('en');
const seconds = (ms) => (ms === undefined ? '' : `${(ms / 1000).toFixed(1)} s`);

function printTable(head, rows) {
  const widths = head.map((_, at) => Math.max(...[head, ...rows].map((row) => row[at].length)));
  console.log();
  for (const row of [head, widths.map((width) => '-'.repeat(width)), ...rows])
    console.log(`| ${row.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`);
}

// Every kind of fault gets the same share, and the two set-ups run side by side.
const SET_UPS = [OnRedis, OnSqlite];
const onRedis = Math.round((count * kindsOf(OnRedis).length) / SET_UPS.flatMap(kindsOf).length);
const runs = (
  await Promise.all([playOn(OnRedis, onRedis), playOn(OnSqlite, count - onRedis)])
).flat();
const [faults, tables, findings] = ['faults', 'tables', 'findings'].map((field) =>
  runs.flatMap((run) => run[field]),
);

printTable(
  ['Store', 'Fault', 'Times', 'Median time to resume', 'Longest'],
  SET_UPS.flatMap((SetUp) =>
    kindsOf(SetUp).map((kind) => {
      const times = faults.flatMap((fault) => (fault.kind === kind ? fault.resumedMs : []));
      times.sort((one, other) => one - other);
      const [median, longest] = [times[times.length >> 1], times.at(-1)].map(seconds);
      return [SetUp.title, kind, number(times.length), median, longest];
    }),
  ),
);

const kills = faults.filter((fault) => 'inCheckpoint' in fault);
console.log(
  `\nOf ${kills.length} kills on SQLite, ${sum(kills, 'inCheckpoint')} landed in a checkpoint, ${sum(kills, 'halfCopied')} of them with pages still to copy.`,
);
for (const name of new Set(tables.map((table) => table.name))) {
  const rows = tables.filter((table) => table.name === name);
  console.log(
    `${name}: ${number(sum(rows, 'commands'))} commands in ${number(sum(rows, 'rounds'))} rounds`,
  );
}
console.log(
  `In all, ${number(sum(tables, 'commands'))} commands were acknowledged in ${number(sum(tables, 'rounds'))} rounds.`,
);
console.log(
  findings.length > 0
    ? `The audit has ${findings.length} findings.`
    : 'Nothing was lost or doubled.',
);
process.exitCode = findings.length > 0 ? 1 : 0;
