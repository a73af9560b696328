import type { BrowserContextOptions } from '@playwright/test';
import { expect, test as base } from './fixtures.ts';
import { Player } from './player.ts';
import { RemotePlayer } from './remote-player.ts';

export { expect };

/** Firefox reports a socket that fails as an error of the page. */
const FAILED_SOCKET = /establish a connection to the server at ws:|ws:.* was interrupted/;

interface People {
  /** Someone in a browser of their own. A script error on their pages fails the test. */
  player(name: string, options?: BrowserContextOptions): Promise<Player>;
  /** A host without a page. See `RemotePlayer.host`. */
  remoteHost(name: string, settings?: object, base?: string): Promise<RemotePlayer>;
  /** A guest without a page, seated in the room at `link`. */
  remoteGuest(name: string, link: string): Promise<RemotePlayer>;
}

export const test = base.extend<{ people: People }>({
  async people({ browser, server }, use) {
    const cleanUps: (() => unknown)[] = [];
    const errors: string[] = [];
    const seated = async (remote: RemotePlayer) => {
      cleanUps.push(() => remote.client.close());
      await remote.until();
      return remote;
    };
    await use({
      async player(name, options) {
        const context = await browser.newContext(options);
        cleanUps.push(() => context.close());
        context.on('weberror', (error) => errors.push(`${name}: ${error.error().stack}`));
        return new Player(await context.newPage(), name);
      },
      remoteHost: async (name, settings, base = server.base) =>
        seated(await RemotePlayer.host(base, name, settings)),
      remoteGuest: (name, link) => seated(new RemotePlayer(server.base, link.slice(-6), name)),
    });
    await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
    expect(errors.filter((error) => !FAILED_SOCKET.test(error))).toEqual([]);
  },
});
