import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import escompat from 'eslint-plugin-escompat';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { MISSING_GLOBALS, MISSING_PROPERTIES } from './scripts/browser-apis.js';

const TESTS = ['**/*.test.ts', '**/test/**'];

/** What each package may import from the workspace: apps to packages, packages to the engine. */
const MAY_IMPORT = {
  'packages/engine': [],
  'packages/protocol': ['engine'],
  'packages/words': ['engine'],
  'packages/client': ['engine', 'protocol'],
  'apps/server': ['engine', 'protocol', 'words'],
  'apps/web': ['engine', 'protocol', 'words', 'client'],
  'apps/cli': ['engine', 'protocol', 'words', 'client', 'server'],
};

/** The web app's pages. They share code only through the other folders, and the routes load them. */
const WEB_PAGES = ['home', 'room', 'send', 'solo', 'lessons'];

function restrictImports(files, allowed, morePatterns = []) {
  const patterns = [
    {
      regex: `^@forca/(?!(${allowed.join('|')})(/|$))`,
      message: 'Imports point one way: apps to packages, packages to the engine.',
    },
    { regex: '^(\\.\\./)+.*/src/', message: 'Import another package by its name.' },
    ...morePatterns,
  ];
  return { files, ignores: TESTS, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const importDirection = Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
  restrictImports([`${folder}/src/**`], allowed),
);

// A later entry replaces a rule's options, so each of these repeats the patterns above.
const webIsolation = ['*', ...WEB_PAGES].map((folder) => {
  const others = WEB_PAGES.filter((page) => page !== folder).join('|');
  const message = 'Move what pages share to app/, ui/, board/, lists/ or secret/.';
  const config = restrictImports([`apps/web/src/${folder}/**`], MAY_IMPORT['apps/web'], [
    { regex: `^(\\.\\./)+(${others})/`, message },
  ]);
  // The rule above does not see `import()`.
  const selector = `ImportExpression[source.value=/^(\\.\\.\\x2f)+(${others})\\x2f/]`;
  config.rules['no-restricted-syntax'] = ['error', { selector, message }];
  return { ...config, ignores: [...TESTS, 'apps/web/src/app/routes.ts'] };
});

export default defineConfig(
  globalIgnores(['**/dist/', 'test-results/', 'playwright-report/']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['{apps,packages}/*/src/**/*.ts'],
    ignores: [...TESTS, 'apps/web/**'],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { project: 'tsconfig.node.json' } },
  },
  {
    files: ['{apps,packages}/*/src/**', 'bench/src/**'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // `Refusal | void` is how a handler says that it may refuse and otherwise has no answer.
      '@typescript-eslint/no-invalid-void-type': 'off',
      eqeqeq: 'error',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    // Its inner loops index number tables within bounds, where a default would only hide a fault.
    files: ['packages/words/src/solver/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    // What browsers run is held to the oldest ones in .browserslistrc.
    files: ['apps/web/src/**/*.{ts,svelte}', 'packages/*/src/**/*.ts'],
    ignores: [...TESTS, 'packages/words/src/wiktionary/**'],
    extends: [escompat.configs['flat/recommended']],
    rules: {
      'no-restricted-globals': ['error', { globals: MISSING_GLOBALS, checkGlobalObject: true }],
      'no-restricted-properties': ['error', ...MISSING_PROPERTIES],
    },
  },
  importDirection,
  webIsolation,
);
