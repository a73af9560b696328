import { gzipSync } from 'node:zlib';
import { expect, test } from './room-fixtures.ts';

const BUDGET_BYTES = 80_000;

test('the room page fetches at most 80 KB of gzipped JavaScript', async ({ people, server }) => {
  async function watched(name: string) {
    const player = await people.player(name);
    const scripts: Promise<number>[] = [];
    player.page.on('request', (request) => expect(request.url()).toContain(server.base));
    player.page.on('response', (response) => {
      if (response.url().endsWith('.js'))
        scripts.push(response.body().then((body) => gzipSync(body).length));
    });
    const bytes = async () => (await Promise.all(scripts)).reduce((sum, size) => sum + size);
    return { player, bytes };
  }
  const [host, guest] = [await watched('Ana'), await watched('Bia')];

  await guest.player.join(await host.player.create());
  await host.player.start();
  await host.player.setWord('cat');
  await guest.player.guess('A');

  const bytes = { guest: await guest.bytes(), hostFromHome: await host.bytes() };
  console.log('Gzipped JavaScript up to the first guess:', bytes);
  expect(Math.max(bytes.guest, bytes.hostFromHome)).toBeLessThanOrEqual(BUDGET_BYTES);
});
