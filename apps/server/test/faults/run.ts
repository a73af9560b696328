// The fault test at length: `npm run faults -- --count 200 --seed 1`.
import { parseArgs } from 'node:util';
import { playThroughFaults } from './inflict.ts';

/** Far longer than any fault takes to pass. */
const STALL_MS = 120_000;

const { values } = parseArgs({
  options: { count: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } },
});
const [count, seed] = [Number(values.count), Number(values.seed)];
const watchdog = setTimeout(() => {
  console.error('Play stalled, or a client never reached the server’s view.');
  process.exit(1);
}, STALL_MS);

const { faults, rounds, commands, resumes } = await playThroughFaults({
  seed,
  count,
  onFault(number, kind) {
    watchdog.refresh();
    console.log(`${number}/${count} ${kind}`);
  },
});
clearTimeout(watchdog);

console.table(
  Object.entries(resumes).map(([fault, times]) => {
    const sorted = times.map(Math.round).sort((one, other) => one - other);
    return {
      fault,
      times: sorted.length,
      'median ms': sorted[sorted.length >> 1],
      'longest ms': sorted.at(-1),
    };
  }),
);
console.log(`${commands} commands acknowledged, in ${rounds.join(' + ')} rounds.`);
console.log(faults.length > 0 ? faults.join('\n') : 'Nothing was lost or doubled.');
process.exitCode = faults.length > 0 ? 1 : 0;
