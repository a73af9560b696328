import { once } from 'node:events';
import { createServer } from 'node:http';
import { startForca } from '../apps/server/test/process.ts';
import { expectAccessible } from './access.ts';
import { saveLesson } from './lesson.ts';
import { RemotePlayer } from './remote-player.ts';
import { expect, test as base } from './room-fixtures.ts';

/** A server under a base path, which a test may kill and start again. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  site: async ({}, use) => {
    const args = ['--base-path', '/forca/'];
    let server = await startForca({ args });
    const { base, port, data } = server;
    await use({
      base,
      port,
      kill: () => server.stop('SIGKILL'),
      start: async () => (server = await startForca({ args, port, data })),
    });
    await server.stop('SIGKILL');
  },
});

const workerIsReady = ({ page }) =>
  page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));

async function expectWaiting({ page }) {
  await page.reload();
  await expect(page.getByText('It comes back by itself')).toBeVisible();
}

test('a guest who reloads a room while the server is down waits, and is back in their seat', async ({
  people,
  site,
}) => {
  const ana = await RemotePlayer.host(site.base, 'Ana', { setter: 'host' });
  const bia = await people.player('Bia');
  await bia.join(site.base + ana.link);
  await ana.send({ type: 'start' });
  await ana.send({ type: 'setWord', word: 'cat' });
  await bia.guess('A');
  ana.client.close();
  await workerIsReady(bia);
  expect(await bia.page.evaluate(() => caches.keys())).toEqual([]);

  await site.kill();
  await expectWaiting(bia);
  await expectAccessible(bia.page);
  await site.start();
  await expect(bia.word).toHaveAccessibleName('3 letters: blank, A, blank');

  await site.kill();
  await bia.page.goto(`${site.base}${ana.link}/screen`);
  await expect(bia.page.getByText('It comes back by itself')).toBeVisible();
});

test('so do a pupil and a teacher, behind a proxy that answers 502', async ({ people, site }) => {
  const { code, key } = await saveLesson(site.base, [{ word: 'gato' }]);
  const [pupil, teacher] = [await people.player('Bia'), await people.player('Ana')];
  await pupil.page.goto(`${site.base}l/${code}`);
  await teacher.page.goto(`${site.base}l/${code}/teacher#${key}`);
  await Promise.all([pupil, teacher].map(workerIsReady));

  await site.kill();
  const proxy = createServer((_, reply) => reply.writeHead(502).end());
  await once(proxy.listen(site.port, '127.0.0.1').unref(), 'listening');
  await Promise.all([pupil, teacher].map(expectWaiting));
  proxy.close().closeAllConnections();

  await site.start();
  await expect(pupil.page.getByRole('heading', { name: 'Who is playing?' })).toBeVisible();
  await expect(teacher.page.getByRole('heading', { name: 'Ditado' })).toBeVisible();
});

test('a tab that began at a room still stores solo play', async ({ people, site }) => {
  const bia = await people.player('Bia');
  await bia.page.goto(`${site.base}r/BCDFGH`);
  await workerIsReady(bia);
  await bia.page.reload();
  await bia.page.getByRole('link', { name: /: home page/ }).click();
  await bia.page.locator('a[href^=solo]').first().click();
  await expect(bia.page.getByText('Ready to play offline')).toBeVisible();

  await site.kill();
  await bia.page.goto(`${site.base}index.html`);
  await expect(bia.button('Create a room')).toBeVisible();
});
