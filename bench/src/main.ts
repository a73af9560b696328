import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cpus, totalmem, type } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { Command, InvalidArgumentError, Option } from 'commander';
import { publish } from './report/publish.ts';
import { SECTIONS } from './report/sections.ts';
import type { Figures, Results } from './results.ts';
import { SCENARIO_NAMES, scenarioOf, type ScenarioName } from './scenarios/index.ts';
import { SERVER_NAMES, STORES, type ServerName } from './servers/names.ts';
import { built, canPin, CORES, startProgram } from './servers/program.ts';

interface Flags {
  scenario: ScenarioName[];
  server?: ServerName[];
  runs?: number;
  baseline?: string;
  publish?: true;
}

/** The driver's own pauses for garbage would count as the server's delays, so it gets room to need few. */
const DRIVER_HEAP = ['--expose-gc', '--min-semi-space-size=512', '--max-semi-space-size=512'];

function parseRuns(runs: string): number {
  if (/^\d$/.test(runs)) return Number(runs);
  throw new InvalidArgumentError('Give a whole number from 0 to 9.');
}

function parseCheckout(path: string): string {
  // npm runs a script in the package's folder, and names the caller's in INIT_CWD.
  const checkout = resolve(process.env.INIT_CWD ?? '', path);
  if (existsSync(join(checkout, 'dist/node'))) return checkout;
  throw new InvalidArgumentError('Give a checkout of Forca in which `npm run build` has run.');
}

function serversOf(scenario: ScenarioName, { server: named, baseline }: Flags): ServerName[] {
  const usual = scenarioOf(scenario).servers;
  const servers = SERVER_NAMES.filter((server) => (named ?? usual).includes(server))
    .filter((server) => [...STORES, ...usual].includes(server))
    .filter((server) => server !== 'redis' || process.env.REDIS_PATH);
  return servers.flatMap((server) => {
    const store = STORES.find((name) => name === server);
    return store && baseline ? [store, `baseline-${store}` as const] : [server];
  });
}

/** Each round has one trial of every server, and begins one server later than the last. */
function roundsOf(servers: ServerName[], runs: number): ServerName[][] {
  return Array.from({ length: runs }, (_, round) => {
    const first = round % servers.length;
    return [...servers.slice(first), ...servers.slice(0, first)];
  });
}

function describeHardware(): string {
  const cores = `${cpus().length} cores of ${cpus()[0]?.model}`;
  const pinning = canPin() ? 'server and driver on a core each' : 'no process held to a core';
  return `${cores}, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()}, Node ${process.versions.node}; ${pinning}`;
}

/** Undefined if the driver failed, in which case it has said why. */
async function runTrial(
  scenario: ScenarioName,
  server: ServerName,
  baseline = '',
): Promise<Figures | undefined> {
  const command = [
    process.execPath,
    ...DRIVER_HEAP,
    built('driver.js'),
    scenario,
    server,
    baseline,
  ];
  const core = scenarioOf(scenario).unpinned ? undefined : CORES.driver;
  const driver = startProgram(command, core, ['ignore', 'pipe', 'inherit'], 'SIGTERM');
  const [output] = await Promise.all([driver.stdout && text(driver.stdout), once(driver, 'exit')]);
  return driver.exitCode === 0 && output ? (JSON.parse(output) as Figures) : undefined;
}

const flags = new Command('npm run bench --')
  .description('measure Forca beside a bare relay, boardgame.io and Colyseus')
  .addOption(
    new Option('--scenario <names...>', 'what to measure')
      .choices(SCENARIO_NAMES)
      .default(SCENARIO_NAMES.filter((name) => !scenarioOf(name).limitMinutes)),
  )
  .addOption(new Option('--server <names...>', 'whom to measure').choices(SERVER_NAMES))
  .option('--runs <number>', 'trials of each, in place of the scenario’s own number', parseRuns)
  .option('--baseline <checkout>', 'also measure the Forca that is built there', parseCheckout)
  .addOption(
    new Option('--publish', 'put the figures in bench/results and docs/develop/performance.md')
      // A scenario is published whole, since its ratios hold only within one run.
      .conflicts(['server', 'baseline']),
  )
  .parse()
  .opts<Flags>();

if (!process.env.REDIS_PATH)
  console.error('Leaving Redis out: install redis-server 7 or later to measure it.');

const plan = flags.scenario.flatMap((scenario) =>
  roundsOf(serversOf(scenario, flags), flags.runs ?? scenarioOf(scenario).runs)
    .flat()
    .map((server) => ({ scenario, server })),
);

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
const hardware = describeHardware();
const results: Results = {};
for (const [index, { scenario, server }] of plan.entries()) {
  const left = plan
    .slice(index)
    .reduce((sum, trial) => sum + scenarioOf(trial.scenario).seconds, 0);
  console.error(
    `[${index + 1}/${plan.length}] ${scenario}: ${server}, about ${Math.ceil(left / 60)} min left`,
  );
  const figures = await runTrial(scenario, server, flags.baseline);
  if (!figures) process.exitCode = 1;
  const { trials } = (results[scenario] ??= { hardware, trials: {} });
  // A failed trial keeps its place, so that the later ones stay in their rounds.
  (trials[server] ??= []).push(figures ?? {});
}

const sections = await Promise.all(Object.values(SECTIONS).map((section) => section(results)));
console.log(`\n${sections.filter(Boolean).join('\n')}`);
console.error(`It took ${(process.uptime() / 60).toFixed(1)} min.`);
if (process.exitCode) console.error('Some trials failed. Their scenarios are not published.');
if (flags.publish) await publish(results);
