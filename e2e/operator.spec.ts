import { once } from 'node:events';
import { createServer } from 'node:http';
import { startForca } from '../apps/server/test/process.ts';
import { callApi } from '../packages/client/src/index.ts';
import { expectAccessible, expectNoSidewaysScroll } from './access.ts';
import { expect, test as base } from './room-fixtures.ts';

const password = 'giz de cera';

/** A school's server, and its learning platform: a page that frames the address in its query. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  async school({}, use) {
    const platform = createServer((request, response) => {
      const path = request.url.slice('/?'.length);
      response.setHeader('content-type', 'text/html');
      response.end(`<iframe src="${server.base}${path}" width="370" height="800"></iframe>`);
    });
    await once(platform.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://forca.test:${platform.address().port}`;
    const server = await startForca({
      env: {
        FORCA_CREATE_PASSWORD: password,
        FORCA_FAMILY_FILTER: '1',
        FORCA_RETENTION_DAYS: '1',
        FORCA_CONTACT: 'ti@escola.test',
        FORCA_FRAME_ANCESTORS: origin,
      },
    });
    await use({ base: server.base, platform: origin });
    await server.stop('SIGKILL');
    platform.close();
    expect(server.output.stdout + server.output.stderr).not.toContain(password);
  },
});

test('a school’s server asks for its password once, and states what it keeps', async ({
  people,
  school,
}) => {
  const ana = await people.player('Ana');
  const { page } = ana;
  const field = page.getByLabel('Server password');
  await page.goto(school.base);
  await page.getByRole('link', { name: 'Privacy' }).click();
  await expect(page.getByText('For 1 day after the last use')).toHaveCount(2);
  await expect(page.getByRole('link', { name: 'ti@escola.test' })).toHaveAttribute(
    'href',
    'mailto:ti@escola.test',
  );
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.goBack();

  await page.getByLabel('Your name').fill('Ana');
  await ana.button('Create a room').dblclick();
  await expect(field).toBeFocused();
  await field.press('Escape');
  await expect(page.getByRole('alert')).toHaveText('That needs this server’s password.');
  await ana.button('Create a room').click();
  await field.fill('giz');
  await field.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(/not the password/);
  await field.fill(password);
  await ana.button('Continue').dblclick();
  await ana.button('Room menu').click();
  await expect(page.getByText('kept for 1 day after the last move')).toBeVisible();
  await ana.button('Close').click();
  await ana.openSettings();
  await expect(page.getByLabel('Family filter')).toBeChecked();
  await expect(page.getByLabel('Family filter')).toBeDisabled();

  const tab = await page.context().newPage();
  await tab.goto(`${school.base}lessons`);
  await tab.getByLabel('Write or paste your words').fill('otter');
  await tab.getByRole('button', { name: 'Make a lesson of 1 word' }).click();
  await expect(tab.getByText('kept for 1 day after it was last used')).toBeVisible();
  await expect(tab.getByRole('textbox', { name: 'Private link' })).toBeVisible();
});

test('homework and solo play in a frame on another site, with or without its storage', async ({
  people,
  school,
}) => {
  const plan = { settings: { language: 'en' }, entries: [{ word: 'ox' }], password };
  const { code } = (await callApi(school.base, 'POST', 'lessons', plan)).value;
  for (const blocked of [false, true]) {
    const { page } = await people.player('Bia');
    // As a browser does that blocks third-party cookies.
    if (blocked) {
      await page.addInitScript(() => {
        const get = () => {
          throw new DOMException('Access is denied for this document.', 'SecurityError');
        };
        for (const area of ['localStorage', 'sessionStorage'])
          Object.defineProperty(window, area, { get });
      });
    }
    const frame = page.frameLocator('iframe');
    const key = (name) => frame.getByRole('button', { name, exact: true });
    await page.goto(`${school.platform}/?l/${code}`);
    await frame.getByLabel('Your name').fill(blocked ? 'Caio' : 'Bia');
    await frame.getByLabel('Your name').press('Enter');
    await key('O').click();
    await key('X').click();
    await expect(frame.getByRole('img', { name: 'The word was ox' })).toBeVisible();

    await page.goto(`${school.platform}/?solo`);
    await key('Choose a word').click();
    await key('E').click();
    await expect(frame.getByRole('button', { name: /^E, (not )?in the word/ })).toBeVisible();
  }
});

test('a streamer’s room gets the family filter, and its host caps the players', async ({
  people,
}) => {
  const [ana, caio] = [await people.player('Ana'), await people.player('Caio')];
  const link = await ana.create();
  const bia = await people.remoteGuest('Bia', link);
  await ana.openSettings();
  await ana.page
    .getByRole('group', { name: 'Most players' })
    .getByLabel('2', { exact: true })
    .check();
  await ana.button('Room menu').click();
  await ana.page.getByLabel('Streamer mode').check();
  await bia.until(({ settings }) => settings.familyFilter && settings.maxPlayers === 2);
  await caio.page.goto(link);
  await expect(caio.page.getByText('This room is full.')).toBeVisible();
});
