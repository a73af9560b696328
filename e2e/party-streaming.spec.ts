import type { Page } from '@playwright/test';
import { expectAccessible } from './access.ts';
import { expect, test } from './room-fixtures.ts';

/** Everything that a stream could show: the address, the title, the page and its fields. */
function onShow(page: Page): Promise<string> {
  return page.evaluate(() =>
    [
      location.href,
      document.documentElement.outerHTML,
      ...[...document.querySelectorAll('input')].map(({ value }) => value),
    ].join(' '),
  );
}

test('a streamer hosts on plain HTTP without showing the code or the word', async ({
  people,
  server,
}) => {
  const ana = await people.player('Ana');
  const { page } = ana;
  const home = `http://forca.test:${server.port}/`;
  const addresses: string[] = [];
  page.on('framenavigated', (frame) => addresses.push(frame.url()));
  await page.goto(home);
  await page.getByLabel('Streamer mode').check();
  const created = page.waitForResponse('**/api/rooms');
  const address = await ana.create(home);
  const { code } = await (await created).json();
  async function expectHidden(shown: Page) {
    expect(await onShow(shown)).not.toContain(code);
    await expect(shown.getByRole('img', { name: /QR code/ })).toHaveCount(0);
  }

  await test.step('the lobby hides it, survives a reload, and still copies the invite', async () => {
    await page.reload();
    await ana.button('Copy link').click();
    await expect(page.getByText('Link copied!')).toBeVisible();
    await expectHidden(page);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Forca: home page' }).click();
    await expect(page.getByRole('link', { name: 'Ana’s room' })).toBeVisible();
    await expectHidden(page);
    const field = page.getByLabel('Code or link');
    await field.press('ControlOrMeta+v');
    await expect(field).toHaveValue(`${home}r/${code}`);
    await expect(field).toHaveCSS('-webkit-text-security', 'disc');
    await ana.button('Join').click();
  });

  const bia = await people.remoteGuest('Bia', code);
  const screen = await page.context().newPage();
  await test.step('so do names, the chat, the private link and the big screen', async () => {
    const joker = await people.remoteGuest(`Code ${code}`, code);
    await expect(ana.roster.last()).toContainText('Code ••••••');
    await bia.send({ type: 'chat', text: `join at ${code}` });
    await ana.button('Chat, 1 unread').click();
    await expect(page.getByRole('log', { name: 'Chat' })).toContainText('join at ••••••');
    await ana.button('Close the chat').click();
    await ana.openInMenu('Continue on another device');
    await ana.button('Copy my private link').click();
    await expect(page.getByRole('dialog').getByText('Link copied!')).toBeVisible();
    await expect(ana.button('Show it, with a QR code')).toHaveCount(0);
    await expectHidden(page);
    await ana.button('Close').click();
    await screen.goto(`${address}/screen`);
    await expect(screen.getByText('Bia')).toBeVisible();
    await expectHidden(screen);
    await joker.send({ type: 'leave' });
  });

  await test.step('a pasted list is covered', async () => {
    await ana.openSettings();
    await ana.choose('Who chooses the words', 'My list');
    const list = page.getByLabel('Write or paste your words');
    await list.fill('walrus');
    await expect(list).toHaveCSS('-webkit-text-security', 'disc');
    await page
      .getByRole('group', { name: 'Who chooses the words' })
      .getByRole('radio')
      .first()
      .check();
  });

  await test.step('the word shows only while "peek" is held', async () => {
    await ana.start();
    await ana.typeSecret('elefant');
    await expect(ana.button('Hide what I type')).toHaveCount(0);
    await ana.peeking(() => expect(ana.secretBox).toHaveCSS('-webkit-text-security', 'none'));
    await expect(ana.secretBox).toHaveCSS('-webkit-text-security', 'disc');
    await ana.typeSecret('elephannt');
    await ana.button('Choose this word').click();
    await expect(ana.button('Use the closest spelling')).toBeVisible();
    await expect(page.getByText('elephant')).toHaveCount(0);
    await ana.button('Use the closest spelling').click();
    await ana.button('Choose this word').click();
    await expect(ana.word).toBeVisible();
    await ana.peeking(() => expect(page.getByText('elephant')).toBeVisible());
    await expect(page.getByText('elephant')).toHaveCount(0);
  });
  expect(addresses.join()).not.toContain(code);

  await test.step('the hidden address is of no use to anyone else', async () => {
    const viewer = await people.player('Viewer');
    await viewer.page.goto(address);
    await expect(viewer.headline).toHaveText('This address is not an invite');
  });

  await ana.button('Room menu').click();
  await page.getByLabel('Streamer mode').uncheck();
  await expect(page).toHaveURL(`${home}r/${code}`);
  await expect(screen).toHaveURL(`${home}r/${code}/screen`);
});
