// The steps that the npm scripts share. They assume Node and npm, and no particular shell.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

export const WORKSPACES = ['apps', 'packages'].flatMap((group) =>
  readdirSync(group)
    .map((name) => join(group, name))
    .filter((folder) => existsSync(join(folder, 'package.json'))),
);

/** Folders that the built command reads at run time, copied to the same place under dist/node. */
const DATA_FOLDERS = ['packages/words/bank', 'packages/words/data'];

/** Runs a program to its end, and ends this process too if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** The script behind an installed package's command, to run with Node. */
export function binOf(packageName, { command = packageName, cwd = '.' } = {}) {
  const folder = join(process.cwd(), cwd, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}

export function runTool(packageName, args, options = {}) {
  run(process.execPath, [binOf(packageName, options), ...args], { cwd: options.cwd });
}

/** Runs the npm that runs this script, which needs no shell to find it. */
export function runNpm(args, options = {}) {
  run(process.execPath, [process.env.npm_execpath, ...args], options);
}

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !['node_modules', 'dist', 'test'].includes(name))
    .flatMap((name) => filesUnder(join(path, name)));
}

/** Runs `step` unless `inputs` are as they were when it last ran. */
function whenChanged(stampFile, inputs, step) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const stamp = hash.digest('hex');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  step();
  writeFileSync(stampFile, stamp);
}

function installIn(root, packages) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  const manifests = [root, ...packages].map((folder) => join(folder, 'package.json'));
  const inputs = [join(root, 'pnpm-lock.yaml'), ...manifests];
  whenChanged(join(root, 'node_modules/.forca-stamp'), inputs, () => {
    console.log('Installing dependencies…');
    const flags = '--frozen-lockfile --config.confirmModulesPurge=false';
    // Through a shell, because npx is a batch file on Windows.
    run(`npx --yes ${packageManager} install ${flags}`, [], { shell: true, cwd: root });
  });
}

export function install() {
  installIn('.', WORKSPACES);
}

/** The benchmark's peers, which nothing else needs. */
export function installBenchmark() {
  installIn('bench', []);
}

export function build() {
  const inputs = [
    ...WORKSPACES,
    'package.json',
    'pnpm-lock.yaml',
    'rolldown.config.js',
    '.browserslistrc',
  ];
  whenChanged('dist/.forca-stamp', inputs, () => {
    console.log('Building…');
    // It lists every file on standard output, and its errors on standard error.
    run(process.execPath, [binOf('rolldown'), '--config'], {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    for (const folder of DATA_FOLDERS) {
      cpSync(folder, join('dist/node', folder), { recursive: true });
    }
    runTool('typescript', ['-p', 'packages/engine/tsconfig.build.json'], { command: 'tsc' });
    runTool('vite', ['build', '--logLevel', 'warn'], { cwd: 'apps/web' });
  });
}
