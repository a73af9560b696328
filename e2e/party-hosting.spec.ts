import { expectAccessible } from './access.ts';
import { expect, test } from './room-fixtures.ts';

test('a host renames, removes, bans and locks out', async ({ people }) => {
  const [ana, pupil] = [await people.player('Ana'), await people.player('Bum')];
  const link = await ana.create();
  await pupil.join(link);

  await test.step('a rename says why it was refused, then reaches its player', async () => {
    await ana.button('Manage Bum').click();
    await ana.button('Ban Bum').click();
    await expect(ana.page.getByText('could come back from another browser')).toBeVisible();
    await ana.button('Cancel').click();
    await ana.page.getByLabel('New name').fill(' ');
    await ana.button('Rename').click();
    await expect(ana.page.getByRole('dialog').getByRole('alert')).toContainText('Write a name');
    await expectAccessible(ana.page);
    await ana.page.getByLabel('New name').fill('Bob');
    await ana.button('Rename').click();
    await expect(pupil.headline).toHaveText('You’re in, Bob!');
    await expect(pupil.button(/^Manage/)).toHaveCount(0);
  });

  await test.step('a removed pupil comes back under a name that the filter accepts', async () => {
    await ana.openSettings();
    await ana.page.getByLabel('Family filter').check();
    await ana.manage('Bob', 'Remove Bob');
    await pupil.button('Join again').click();
    await pupil.page.getByLabel('Your name').fill('merda');
    await pupil.button('Join the room').click();
    await expect(pupil.page.getByRole('alert')).toContainText('family filter');
    await pupil.page.getByLabel('Your name').fill('Cuscuz');
    await pupil.button('Join the room').click();
    await expect(ana.roster).toHaveText([/Ana/, /Cuscuz/]);
  });

  await test.step('a ban holds after a reload and in a new tab, for that browser only', async () => {
    await ana.manage('Cuscuz', 'Ban Cuscuz');
    await expect(pupil.headline).toHaveText('You were banned');
    await pupil.page.reload();
    await expect(pupil.headline).toHaveText('You were banned');
    const tab = await pupil.page.context().newPage();
    await tab.goto(link);
    await expect(tab.getByRole('heading', { level: 1 })).toHaveText('You were banned');
    await people.remoteGuest('Cuiabá', link);
    await expect(ana.roster).toHaveText([/Ana/, /Cuiabá/]);
  });

  await test.step('the lock beside the ban stops the same person with a clean browser', async () => {
    await ana.button('Manage Cuiabá').click();
    await ana.button('Ban Cuiabá').click();
    await ana.page.getByLabel('Lock the room').check();
    await expect(ana.page.getByText('The room is locked.')).toBeVisible();
    await pupil.page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
    await pupil.page.reload();
    await expect(pupil.headline).toHaveText('This room is locked');
    await expectAccessible(pupil.page);
    await ana.page.getByLabel('Lock the room').uncheck();
    await expect(ana.page.getByText('The room is locked.')).toHaveCount(0);
    await pupil.button('Try again').click();
    await expect(pupil.headline).toHaveText('Ana invites you to play');
  });
});

test('a lone host plays a bot, pauses, changes settings and hands over', async ({ people }) => {
  const ana = await people.player('Ana');
  const link = await ana.create();
  await ana.button('Play against a bot').click();
  await ana.setWord('elephant');
  await expect(ana.feed.first()).toContainText('Bot Bip');
  const bia = await people.remoteGuest('Bia', link);

  await test.step('bots are marked, added and removed', async () => {
    await ana.openInMenu('Bots and lock');
    await ana.button('hard').click();
    await expect(ana.roster).toHaveText([/Ana/, /Bot Bip\s+medium/, /Bia/, /Bot Zig\s+hard/]);
    await ana.manage('Bot Bip', 'Remove Bot Bip');
    await ana.manage('Bot Zig', 'Remove Bot Zig');
    await expect(ana.roster).toHaveCount(2);
  });

  await test.step('a pause holds until the host ends it', async () => {
    await ana.button('Pause the game').click();
    await expect(ana.headline).toHaveText('Game paused');
    await bia.until(({ paused }) => paused === 'host');
    await expectAccessible(ana.page);
    await ana.button('Play on').click();
    await expect(ana.headline).toHaveText('Bia’s turn');
  });

  await test.step('the chat goes off at once, and new rules wait for the round to end', async () => {
    await ana.openInMenu('Settings');
    await ana.openMore();
    await ana.choose('Rules', 'Arcade');
    await ana.page.getByLabel('Chat and reactions').uncheck();
    await expect(ana.page.getByText('Your changes apply when this round ends')).toBeVisible();
    const view = await bia.until(({ settings }) => !settings.chat);
    expect(view).toMatchObject({ phase: 'guessing', settings: { rules: 'fair' } });
    await expectAccessible(ana.page);
  });

  await test.step('they outlive the page, and a list that fails at the round’s end says so', async () => {
    await ana.page.reload();
    await ana.openInMenu('Settings');
    await ana.openMore();
    await expect(ana.page.getByRole('radio', { name: 'Arcade' })).toBeChecked();
    await ana.choose('Who chooses the words', 'My list');
    await ana.page.getByLabel('Write or paste your words').fill('walrus');
    await ana.button(/^Use 1/).click();
    await expect(ana.page.getByText('Your list is sent when this round ends')).toBeVisible();
    await ana.button('Close').click();
    await expect(ana.button('Chat')).toHaveCount(0);
    await ana.page.route('**/list', (route) => route.abort());
    await ana.button('Room menu').click();
    await bia.guess('elephant');
    // Behind the open menu it would be dimmed, and not read out.
    await expect(ana.page.getByRole('dialog')).toContainText('Your word list was not sent.');
    await bia.until(({ settings }) => settings.rules === 'arcade');
  });

  await ana.manage('Bia', 'Make Bia the host');
  await bia.until(({ host, you }) => host === you.seat);
  await expect(ana.button(/^Manage|^Pause/)).toHaveCount(0);
});
