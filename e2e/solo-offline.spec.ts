import { once } from 'node:events';
import { createServer } from 'node:http';
import { test as base, expect } from '@playwright/test';
import { startForca } from '../apps/server/test/process.ts';
import { nextRelease } from './release.ts';
import { SoloPage } from './solo-page.ts';

/** A server under a base path, which a test may stop, or replace with a newer release. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  site: async ({}, use) => {
    const args = ['--base-path', '/forca/'];
    let server = await startForca({ args });
    await use({
      base: server.base,
      port: server.port,
      plainHttp: `http://forca.test:${server.port}/forca/`,
      stop: () => server.stop('SIGKILL'),
      async release() {
        const command = nextRelease();
        await server.stop('SIGKILL');
        server = await startForca({ args, port: server.port, command });
      },
    });
    await server.stop('SIGKILL');
  },
});

/** Opens solo play, and waits until it is stored for offline use. */
async function visitOnce(page, site) {
  const solo = await SoloPage.open(page, `${site.base}solo`);
  await expect(solo.text('Ready to play offline')).toBeVisible();
  return solo;
}

async function expectRelease(page, release) {
  const script = release === 'next' ? /assets\/next-index/ : /assets\/index/;
  await expect(page.locator('script[src]')).toHaveAttribute('src', script);
}

/** Tells the page that it is back in front, and waits for it to ask for the latest release. */
async function wake(page) {
  const asked = page.waitForResponse(/\/solo$/);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await (await asked).finished();
}

test('it installs, keeps out of rooms, and plays offline after one visit', async ({
  browserName,
  page,
  context,
  site,
}) => {
  test.skip(browserName !== 'chromium', 'It needs the DevTools protocol');
  const solo = await visitOnce(page, site);

  const devtools = await context.newCDPSession(page);
  const { manifest, errors } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ scope: site.base, startUrl: `${site.base}solo` });
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  for (const path of ['r/BCDFGH', 'api/rooms/BCDFGH', 'socket.io/?EIO=4&transport=polling']) {
    const [response] = await Promise.all([
      page.waitForResponse(site.base + path),
      page.evaluate((path) => fetch(path).then(({ status }) => status), path),
    ]);
    expect(response.fromServiceWorker(), path).toBe(false);
  }

  // In the server's place, a proxy that answers 502 for the home page and nothing for the rest.
  await site.stop();
  const proxy = createServer(({ url }, reply) => url === '/forca/' && reply.writeHead(502).end());
  await once(proxy.listen(site.port, '127.0.0.1').unref(), 'listening');
  expect((await page.goto(site.base)).status()).toBe(200);
  await SoloPage.open(page, `${site.base}solo`);
  proxy.close().closeAllConnections();

  await context.setOffline(true);
  await devtools.send('Network.clearBrowserCache');
  await expect((await context.newPage()).goto(`${site.base}r/BCDFGH`)).rejects.toThrow('net::ERR');
  await page.goto(site.base);
  await expect(page.getByRole('heading', { level: 1 })).toHaveAccessibleName('Forca');
  await SoloPage.open(page, `${site.base}solo`);
  await solo.button('Options').click();
  await page.getByLabel('Español').check();
  await page.getByLabel('Flower').check();
  await solo.guess(await solo.start('Play with these'));
  await page.getByRole('combobox', { name: 'Language' }).selectOption('pt');
  await expect(solo.text('Acertou!')).toBeVisible();
  await expect(page.getByRole('img', { name: /^A flor/ }).locator('path')).not.toHaveCount(0);
});

test('a new release waits for the next word, and then plays offline too', async ({
  page,
  context,
  site,
}) => {
  const solo = await visitOnce(page, site);
  await solo.startWith('banana');
  await solo.box.fill('bana');
  await site.release();

  // Another tab gets the release at once, and brings in its service worker.
  await page.evaluate(() => {
    window.takenOver = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
  });
  const other = await SoloPage.open(await context.newPage(), `${site.base}solo`);
  await expectRelease(other.page, 'next');
  await page.evaluate(() => window.takenOver.then(() => undefined));
  await other.page.close();

  await wake(page);
  await solo.box.press('End');
  await solo.box.pressSequentially('na\n');
  await expect(solo.text('You got it!')).toBeVisible();
  await expectRelease(page, 'first');

  await solo.button('Choose a word').click();
  await expectRelease(page, 'next');
  await expect(solo.box).toBeEnabled();
  await site.stop();
  await page.reload();
  await expectRelease(page, 'next');
  await expect(solo.box).toBeEnabled();
  expect(await solo.history()).toContain('banana');
});

test('on plain HTTP an idle page updates, and a vanished chunk loses nothing', async ({
  context,
  site,
}) => {
  const idle = await SoloPage.open(await context.newPage(), `${site.plainHttp}solo`);
  const leaving = await SoloPage.open(await context.newPage(), `${site.plainHttp}solo`);
  const playing = await SoloPage.open(await context.newPage(), `${site.plainHttp}solo`);
  await playing.startWith('banana');
  await playing.button('A').click();
  await site.release();

  await playing.button('Options').click();
  await playing.page.getByLabel('Español').click();
  await expectRelease(playing.page, 'next');
  await expect(playing.word).toHaveText('_a_a_a');
  await playing.start();
  await expect(playing.button('Ñ')).toBeEnabled();

  await leaving.page.getByRole('link', { name: 'Forca: home page' }).click();
  await expectRelease(leaving.page, 'next');
  await expect(leaving.page).toHaveURL(site.plainHttp);

  await idle.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expectRelease(idle.page, 'next');
});
