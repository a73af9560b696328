import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/{src,test}/**/*.test.ts'],
    maxWorkers: '100%',
    // Files share their worker's modules, so that a dictionary is loaded once and not for each.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // Only a guard against a hang: no test asserts on speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
