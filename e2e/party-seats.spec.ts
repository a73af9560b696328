import { expectAccessible } from './access.ts';
import { expect, test } from './room-fixtures.ts';

test('a seat moves by private link and by the host’s word, and home lists it', async ({
  people,
  server,
}) => {
  const [host, inChatApp] = [await people.player('Rui'), await people.player('Ana')];
  // With a name, the links do not take the machine's network address.
  const link = await host.create(`http://forca.test:${server.port}/`);
  await inChatApp.join(link);
  await host.start();
  await host.setWord('cat');
  await inChatApp.guess('A');
  const laptop = await people.player('Ana');

  await test.step('the private link carries the seat, and leaves no key in the address', async () => {
    await inChatApp.openInMenu('Continue on another device');
    await inChatApp.button('Show it, with a QR code').click();
    await expect(inChatApp.page.getByRole('img', { name: /private link/ })).toBeVisible();
    await expectAccessible(inChatApp.page);
    const field = inChatApp.page.getByRole('textbox', { name: 'Private link' });
    const privateLink = await field.inputValue();
    expect(privateLink.split('#')).toEqual([link, expect.stringMatching(/^seat=/)]);
    await laptop.page.goto(new URL('/', link).href);
    await laptop.page.getByLabel('Code or link').fill(privateLink);
    await laptop.button('Join').click();
    await expect(laptop.headline).toHaveText('Your turn!');
    await laptop.page.evaluate(() =>
      [localStorage, sessionStorage].forEach((area) => area.clear()),
    );
    await laptop.page.goto('about:blank');
    await laptop.page.goto(privateLink);
    await expect(laptop.headline).toHaveText('Your turn!');
    await expect(laptop.page).toHaveURL(link);
    await laptop.guess('C');
    await laptop.expectScore('Ana', 10);
    await Promise.all([inChatApp.page.close(), laptop.page.goto('about:blank')]);
    await expect(host.scores.filter({ hasText: 'Ana' })).toContainText('offline');
  });

  const ana = await people.player('Ana');
  await test.step('without a key she asks: declined, then approved after a reload', async () => {
    await ana.page.goto(link);
    await ana.page.getByText('Were you already playing?').click();
    await ana.button('Ana').click();
    await host.button('Decline').click();
    await expect(ana.page.getByText('The host said no')).toBeVisible();
    await ana.button('Ana').click();
    await expect(ana.page.getByText('Tell the host this number: 2')).toBeVisible();
    await ana.page.reload();
    await expect(ana.page.getByText('Tell the host this number: 2')).toBeVisible();
    await expect(host.page.getByText('shows the number 2')).toBeVisible();
    await Promise.all([expectAccessible(ana.page), expectAccessible(host.page)]);
    await host.button('Give the seat').click();
    await ana.guess('T');
    await ana.expectScore('Ana', 25);
    await host.confirm('End the game');
    await expect(ana.headline).toHaveText('You win!');
  });

  await test.step('home lists the room with its history, and drops what is gone', async () => {
    await ana.page.evaluate(() => {
      const save = JSON.parse(localStorage['forca:seats']);
      save.value.unshift({ ...save.value[0], code: 'BBBBBB', key: 'k'.repeat(24) });
      localStorage['forca:seats'] = JSON.stringify(save);
    });
    await ana.page.getByRole('link', { name: 'Forca: home page' }).click();
    const rooms = ana.page.getByRole('list', { name: 'My rooms' }).getByRole('listitem');
    await expect(rooms).toHaveText([/Rui’s room.*You are Ana · today · 2 people · game over/s]);
    await expect(ana.page.getByText('for 7 days')).toBeVisible();
    expect(await ana.page.evaluate(() => localStorage['forca:seats'])).not.toContain('BBBBBB');
    await expectAccessible(ana.page);
    await ana.button('History').click();
    await expect(ana.page.getByRole('dialog').getByRole('listitem')).toHaveText([
      /cat\s+Chosen by Rui · Ana got it, 0 errors\s+Ana\s+\+25/,
    ]);
    await ana.button('Close').click();
    await ana.page.evaluate(() => sessionStorage.clear());
    await ana.page.getByRole('link', { name: 'Rui’s room' }).click();
    await expect(ana.headline).toHaveText('You win!');
  });

  await laptop.page.goto(link);
  await expect(laptop.headline).toHaveText('You are no longer in this room');
});
