import type { Locator } from '@playwright/test';
import { expect, test } from './room-fixtures.ts';

const MOST_TABS = 60;

/** Presses Tab until `target` has the focus, so it fails for a control that Tab never reaches. */
async function tabTo(target: Locator, key = 'Tab') {
  await expect(target).toBeEnabled();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await target.page().keyboard.press(key);
  }
  await expect(target).toBeFocused();
}

test('a whole game is played by keyboard alone, at 200% zoom, and is read out', async ({
  people,
}) => {
  // A 1280×720 window at 200%.
  const zoomed = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 };
  const ana = await people.player('Ana', zoomed);
  const { page } = ana;
  const { keyboard } = page;
  const spoken = page.getByRole('log').getByRole('paragraph');
  const hears = (...lines: string[]) =>
    expect.poll(async () => (await spoken.allTextContents()).slice(-lines.length)).toEqual(lines);
  async function press(target: Locator, key?: string) {
    await tabTo(target, key);
    await expect(target).toBeInViewport();
    await keyboard.press('Enter');
  }
  async function arrowTo(setting: string, option: string) {
    const group = page.getByRole('group', { name: setting });
    await tabTo(group.getByRole('radio', { checked: true }));
    await tabTo(group.getByRole('radio', { name: option, exact: true }), 'ArrowRight');
  }

  await page.goto('./');
  await tabTo(page.getByLabel('Your name'));
  await keyboard.type('Ana\n');
  await expect(ana.headline).toHaveText('Invite everyone');
  const bia = await people.remoteGuest('Bia', page.url());
  await hears('Now in the room: Bia');
  await expect(ana.button('Start the game')).toBeInViewport({ ratio: 1 });
  await press(page.locator('summary', { hasText: 'Settings' }));
  await press(page.getByText('More', { exact: true }));
  await arrowTo('Rounds', '3');
  await arrowTo('Time for a turn', 'No hurry');
  await bia.until(({ settings }) => settings.rounds === 3 && settings.turnSeconds === 0);
  await press(ana.button('Start the game'), 'Shift+Tab');

  await test.step('she chooses a word, and follows the guesses', async () => {
    await hears('You choose the word!');
    await expect(ana.secretBox).toBeFocused();
    await keyboard.type('cat\n');
    await hears('Bia’s turn');
    await bia.guess('z');
    await hears('Bia missed with Z', '5 errors left');
    await bia.guess('cat');
    await hears('Bia guessed the word: CAT', 'Bia got it! The word was cat');
    await press(ana.button('Next round'));
    await hears('Bia is choosing a word');
  });

  await test.step('she guesses by typing, by a key on the screen and by the whole word', async () => {
    await bia.send({ type: 'setWord', word: 'banana' });
    await hears('Your turn!');
    await expect(ana.word).toHaveAccessibleName(/^6 letters/);
    await expect(ana.key('Z')).toBeInViewport({ ratio: 1 });
    await keyboard.press('x');
    await hears('Ana missed with X', '5 errors left');
    await press(ana.key('B'));
    await hears('Ana found B', '5 errors left');
    await expect(page.getByRole('group', { name: 'Letters' })).toBeFocused();
    await expect(ana.word).toHaveAccessibleName('6 letters: B, blank, blank, blank, blank, blank');
    await tabTo(ana.wordBox, 'Shift+Tab');
    await keyboard.type('banana\n');
    await hears('Ana guessed the word: BANANA', 'You got it! The word was banana');
    await press(ana.button('Next round'));
  });

  await hears('You choose the word!');
  await expect(ana.secretBox).toBeFocused();
  await keyboard.type('owl\n');
  for (const letter of 'abcdef') await bia.guess(letter);
  await hears('Bia missed with F', 'Nobody got it! The word was owl');
  await press(ana.button('See the podium'));
  await hears('Game over', 'You win!');
  await press(ana.button('Play again'));
  await hears('You choose the word!');
});

test('the rest of a secret is not played when the game takes its form away', async ({ people }) => {
  const ana = await people.remoteHost('Ana');
  const bia = await people.player('Bia');
  const { keyboard, clock } = bia.page;
  await bia.join(ana.link);
  // The guard reads `performance.now()`, which stands still only while the clock is paused.
  await clock.setFixedTime(0);
  await clock.pauseAt(0);
  await bia.page.locator('summary', { hasText: 'Prepare your next word' }).click();
  await expect(bia.secretBox).toBeFocused();
  await keyboard.type('ze');
  await ana.send({ type: 'prepareWord', word: 'cat' });
  await ana.send({ type: 'start' });
  await expect(bia.key('B')).toBeEnabled();
  await keyboard.type('bra');
  await clock.fastForward(2000);
  await keyboard.press('t');
  const { round } = await ana.until(({ round }) => round?.tried.includes('t'));
  expect(round.tried).toEqual(['t']);
});
