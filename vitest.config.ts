import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/{src,test}/**/*.test.ts'],
    // Only a guard against a hang: no test asserts on speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
