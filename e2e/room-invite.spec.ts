import { expect, test } from './room-fixtures.ts';

test('on plain HTTP the invite shows, and "copied" is said only when it was', async ({
  people,
  server,
}) => {
  const ana = await people.player('Ana');
  const { page } = ana;
  const link = await ana.create(`http://forca.test:${server.port}/`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const field = page.getByLabel('Invite link');
  await expect(field).toHaveCount(0);
  await expect(page.getByRole('img', { name: 'QR code of the invite' })).toBeVisible();

  await ana.button('Copy link').click();
  await expect(page.getByText('Link copied!')).toBeVisible();

  await page.evaluate(() => (document.execCommand = () => false));
  await ana.button('Copy link').click();
  await expect(page.getByText('The link is selected.')).toBeVisible();
  await expect(page.getByText('Link copied!')).toHaveCount(0);
  expect(
    await field.evaluate((input: HTMLInputElement) => input.selectionEnd - input.selectionStart),
  ).toBe(link.length);

  await page.getByRole('link', { name: 'Forca: home page' }).click();
  await page.getByLabel('Code or link').press('ControlOrMeta+v');
  await expect(page.getByLabel('Code or link')).toHaveValue(link);
});

test('a host on localhost gets an invite with the network address', async ({ people, server }) => {
  const ana = await people.player('Ana');
  // The test's server listens on 127.0.0.1 alone, so it has no such address to report.
  await ana.page.route('**/api/site', async (route) => {
    const site = await (await route.fetch()).json();
    await route.fulfill({ json: { ...site, networkUrl: 'http://192.168.0.7:3000/' } });
  });
  const link = await ana.create(server.base);
  expect(await ana.invite()).toBe(`http://192.168.0.7:3000/r/${link.slice(-6)}`);
  await ana.page.getByText('Works only on this Wi-Fi').click();
  await expect(ana.page.getByText('To play over the internet')).toBeVisible();
});
