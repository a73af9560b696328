import { check } from './checks.js';
import { ensureChromium, ensureServers } from './programs.js';
import { build, install, runTool } from './steps.js';

install();
build();
ensureChromium();
const skipped = ensureServers();

console.log('Checking format, lint, browser support, import cycles, unused code and types…');
await check();

runTool('vitest', ['run']);
runTool('@playwright/test', ['test'], { command: 'playwright' });

for (const warning of skipped) console.error(`\n${warning}`);
