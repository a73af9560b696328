// One trial, in a process of its own: a fresh server, one scenario, and its figures on standard output.
import { scenarioOf, type ScenarioName } from './scenarios/index.ts';
import { LAUNCH } from './servers/launch.ts';
import type { ServerName } from './servers/names.ts';

const USUAL_LIMIT_MINUTES = 5;

const [scenarioName, serverName, baseline = ''] = process.argv.slice(2) as [
  ScenarioName,
  ServerName,
  string?,
];
const { run, limitMinutes = USUAL_LIMIT_MINUTES } = scenarioOf(scenarioName);

// Exiting, unlike being killed, stops the servers and removes their folders.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
setTimeout(() => {
  throw new Error(`The trial did not end in ${limitMinutes} minutes`);
}, limitMinutes * 60_000);

const figures = await run(await LAUNCH[serverName](baseline));
process.stdout.write(JSON.stringify(figures), () => process.exit());
