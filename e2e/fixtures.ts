import { test as base } from '@playwright/test';
import { startForca } from '../apps/server/test/process.ts';

export { expect } from '@playwright/test';

/** Each worker has a server of its own, running the built command, and `page.goto('solo')` finds it. */
export const test = base.extend<object, { server: Awaited<ReturnType<typeof startForca>> }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      const server = await startForca({});
      await use(server);
      await server.stop('SIGTERM');
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.base),
});
