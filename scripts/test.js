import { ensureChromium } from './programs.js';
import { build, checkTypes, install, runTool } from './steps.js';

install();
build();
ensureChromium();

console.log('Checking format, lint and types…');
runTool('prettier', ['--check', '--log-level', 'warn', '.']);
runTool('eslint', ['--max-warnings', '0', '.']);
checkTypes();

runTool('vitest', ['run']);
runTool('@playwright/test', ['test'], { command: 'playwright' });
