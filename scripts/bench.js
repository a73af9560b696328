import { findChromium, findRedis } from './programs.js';
import { build, install, installBenchmark, run, runTool } from './steps.js';

install();
build();
installBenchmark();
runTool('typescript', ['-p', 'bench'], { command: 'tsc' });
runTool('rolldown', ['--config', 'bench/rolldown.config.js', '--logLevel', 'warn']);

const env = { ...process.env, CHROMIUM_PATH: findChromium(), REDIS_PATH: findRedis() };
run(process.execPath, ['bench/dist/main.js', ...process.argv.slice(2)], { env });
