// Finds unused files, exports and dependencies.
import { readFileSync } from 'node:fs';
import { compile } from 'svelte/compiler';

const dependenciesOf = (folder) =>
  Object.keys(JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).dependencies);

const tests = '**/*.test.ts';

export default {
  // These run in projects of their own.
  ignore: ['bench/**', 'scripts/installed/**'],
  // The types in an exported function's signature.
  ignoreExportsUsedInFile: { interface: true, type: true },
  includeEntryExports: true,
  compilers: {
    // Knip's own reading misses what a template imports on demand.
    svelte: (source, filename) => compile(source, { filename }).js.code + typeImportsIn(source),
    css: (source) =>
      [...source.matchAll(/(?:@import |url\()('.*?')/g)]
        .map(([, path]) => `import ${path};`)
        .join('\n'),
  },
  workspaces: {
    '.': {
      entry: ['scripts/*.js', 'rolldown.config.js', 'e2e/*.webkit.ts'],
      includeEntryExports: false,
      // The root repeats these for an installed copy. Each is checked where it is used.
      ignoreDependencies: [
        ...['apps/cli', 'apps/server', 'packages/client', 'packages/words'].flatMap(dependenciesOf),
        // `scripts/checks.js` runs it.
        'dependency-cruiser',
      ],
    },
    'apps/cli': { entry: [tests, 'src/main.ts'] },
    'apps/server': { entry: [tests, 'src/store/sqlite/worker.ts', 'test/faults/run.ts'] },
    'apps/web': {
      entry: [tests, 'src/solo/offline/sw.ts', 'src/offline/waiting-sw.ts'],
      ignoreDependencies: ['svelte-check'],
    },
    'packages/{engine,protocol}': { entry: [tests] },
    'packages/words': {
      entry: [
        tests,
        'src/*/worker.ts',
        'src/worker-pool/from-source.js',
        'test/scripted-worker.js',
        'test/balance/run.ts',
        'scripts/*.ts',
      ],
      // Each is loaded by the name in its language's descriptor.
      ignoreDependencies: [/^dictionary-/],
    },
  },
};

/** Compiling drops these, and they count as uses. */
function typeImportsIn(source) {
  return (source.match(/^\s*import (type |\{[^}]*\btype )[^;]+;/gm) ?? []).join('\n');
}
