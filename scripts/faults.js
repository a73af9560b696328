import { ensureServers } from './programs.js';
import { build, install, runTool } from './steps.js';

install();
build();
ensureServers();
runTool('tsx', ['apps/server/test/faults/run.ts', ...process.argv.slice(2)]);
