import type { Locator, Page } from '@playwright/test';
import { expect, test } from './room-fixtures.ts';

const NOW = Date.now();

/**
 * Taps `control` twice in one place, the second time once `shown` has appeared. The page's clock
 * stands still between them, so that they are a double tap on a machine of any speed.
 */
async function doubleTap(control: Locator, shown: Locator) {
  const page: Page = control.page();
  await control.hover();
  const box = await control.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.clock.pauseAt(NOW);
  await page.mouse.click(x, y);
  await expect(shown).toBeVisible();
  await page.mouse.click(x, y);
  await page.clock.resume();
}

async function playerWithClock(people, name: string) {
  const player = await people.player(name);
  await player.page.clock.setFixedTime(NOW);
  return player;
}

test('a host’s double taps remove nobody, close one vote and keep the podium', async ({
  people,
}) => {
  const ana = await playerWithClock(people, 'Ana');
  const link = await ana.create();
  const bia = await people.remoteGuest('Bia', link);

  const dialog = (name: string) => ana.page.getByRole('dialog', { name, exact: true });
  await doubleTap(ana.button('Manage Bia'), dialog('Bia'));
  for (const action of ['Make Bia the host', 'Remove Bia', 'Ban Bia']) {
    await expect(ana.page.getByRole('dialog')).toHaveCount(1);
    await doubleTap(ana.button(action).first(), dialog(action));
    await ana.button('Cancel').click();
  }
  await ana.button('Close').click();
  await expect(ana.roster).toHaveText([/Ana/, /Bia/]);

  await ana.openSettings();
  await ana.choose('Way to play', 'A class');
  await ana.choose('Who chooses the words', 'The host');
  await ana.choose('Rounds', '1');
  await people.remoteGuest('Caio', link);
  await ana.start();
  await ana.setWord('cat');
  await bia.guess('a');
  await doubleTap(ana.button('Close the vote'), ana.text('It has the letter A!'));
  await bia.guess('o');
  await expect(ana.text('It has the letter A!')).toBeVisible();
  await ana.button('Close the vote').click();
  await expect(ana.text('There is no letter O')).toBeVisible();

  await ana.confirm('End the round');
  await doubleTap(ana.button('See the results'), ana.button('Play again'));
  await ana.button('Room menu').click();
  await bia.client.wake();
  expect(bia.client.state.view.phase).toBe('finished');
});

test('a double tap that starts a game plays no letter', async ({ people }) => {
  const ana = await playerWithClock(people, 'Ana');
  await ana.page.goto('./');
  await doubleTap(
    ana.page.getByRole('link', { name: 'Daily word' }),
    ana.key('Z').and(ana.page.locator(':enabled')),
  );
  await ana.guess('Q');
  await expect(ana.keys.getByRole('button', { disabled: true })).toHaveCount(1);
});

test('typing plays letters, whichever control was used last', async ({ people }) => {
  const ana = await people.player('Ana');
  const { page } = ana;
  const tried = ana.keys.getByRole('button', { disabled: true });
  await page.goto('solo');
  await ana.button('Choose a word').click();
  await expect(ana.keys).toBeFocused();

  await ana.button('Choose a word').focus();
  for (const key of ['a', 'Enter', 'Space', 'o']) await page.keyboard.press(key);
  await expect(tried).toHaveText(['A', 'O']);

  const language = page.getByRole('combobox', { name: 'Language' });
  await language.focus();
  await page.keyboard.press('p');
  await expect(tried).toHaveText(['A', 'O', 'P']);
  await expect(language).toHaveValue('en');

  await ana.button('Options').click();
  await page.keyboard.press('Escape');
  await expect(ana.keys).toBeFocused();
});
