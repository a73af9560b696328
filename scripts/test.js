import { ensureChromium, ensureServers } from './programs.js';
import { build, checkTypes, install, runTool } from './steps.js';

install();
build();
ensureChromium();
const skipped = ensureServers();

console.log('Checking format, lint, unused code and types…');
runTool('prettier', ['--check', '--log-level', 'warn', '.']);
runTool('eslint', ['--max-warnings', '0', '.']);
runTool('knip', ['--no-progress', '--no-config-hints']);
checkTypes();

runTool('vitest', ['run']);
runTool('@playwright/test', ['test'], { command: 'playwright' });

for (const warning of skipped) console.error(`\n${warning}`);
