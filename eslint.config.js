import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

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

const importDirection = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  files: [`${folder}/src/**`],
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^@forca/(?!(${allowed.join('|')})(/|$))`,
            message: 'Imports point one way: apps to packages, packages to the engine.',
          },
          { regex: '^(\\.\\./)+.*/src/', message: 'Import another package by its name.' },
        ],
      },
    ],
  },
}));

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
    languageOptions: { parserOptions: { projectService: true } },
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
  importDirection,
);
