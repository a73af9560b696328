import { ensureWebKit } from './programs.js';
import { build, install, runTool } from './steps.js';

install();
build();
ensureWebKit();

process.env.E2E_BROWSER = 'webkit';
runTool('@playwright/test', ['test'], { command: 'playwright' });
