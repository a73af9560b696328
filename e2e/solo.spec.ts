import ratings from '../packages/words/bank/es/difficulty.json' with { type: 'json' };
import { expectAccessible, expectNoSidewaysScroll } from './access.ts';
import { expect, test } from './fixtures.ts';
import { SoloPage } from './solo-page.ts';

test.use({ serviceWorkers: 'block' });

/** Which of red and green is stronger in an element's text. */
function hueOf(element) {
  const [red, green] = getComputedStyle(element).color.match(/\d+/g).map(Number);
  return green > red ? 'green' : 'red';
}

test('one tap starts a game, which is won, lost and started afresh', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (at) {
      window.notes++;
      start.call(this, at);
    };
  });
  const solo = await SoloPage.open(page);
  const picture = page.getByRole('img', { name: /gallows/i });
  await solo.expectDisabled();
  await expect(picture).toHaveAccessibleName('Gallows: 0 of 6 parts drawn');
  await expectAccessible(page);

  const first = await solo.start();
  await page.keyboard.press('q');
  await expect(solo.button(/^Q,/)).toBeDisabled();
  const word = await solo.start();
  expect(word).not.toBe(first);
  const blanks = word.match(/\p{L}/gu).length;
  await expect(solo.word).toHaveText(new RegExp(`^([^_\\p{L}]*_){${blanks}}[^_\\p{L}]*$`, 'u'));
  await expect(solo.keys.and(page.locator(':enabled'))).toHaveCount(26);

  await solo.button('Hint −5 points').click();
  await expect(solo.text((await solo.savedGame()).match.hint)).toBeVisible();
  await expect(solo.text('-5 points')).toBeVisible();
  await expect(solo.button(/^Hint/)).toBeHidden();
  await expectAccessible(page);

  await solo.startWith('javascript');
  await solo.button('A').click();
  await solo.button('Z').click();
  await page.keyboard.press('z');
  await expect(page.getByText('That was already tried.')).toBeVisible();
  await expect(solo.text('Tried: A, Z')).toBeVisible();
  await expect(solo.text('5 errors left')).toBeVisible();
  await expect(solo.text(/^5 points/)).toBeVisible();
  await expect(page.getByRole('log')).toContainText('Z, not in the word. 5 errors left.');
  await solo.button('I').click();
  await solo.guess('JavaScript');
  await expect(page.getByRole('heading', { name: 'You got it!' })).toBeFocused();
  await expect(solo.text('Total: 69 points')).toBeVisible();
  expect(await solo.word.evaluate(hueOf)).toBe('green');
  await solo.expectDisabled();

  expect(await page.evaluate(() => window.notes)).toBeGreaterThan(0);
  await solo.button('Sound').click();
  await page.evaluate(() => (window.notes = 0));
  await solo.startWith('gato');
  for (const [errors, key] of [...'bcdefh'].entries()) {
    await expect(picture).toHaveAccessibleName(`Gallows: ${errors} of 6 parts drawn`);
    await page.keyboard.press(key);
  }
  await expect(picture).toHaveAccessibleName('Gallows: the figure is complete');
  await expect(solo.word).toHaveText('gato');
  expect(await solo.word.evaluate(hueOf)).toBe('red');
  await expect(solo.text('Total: 0 points')).toBeVisible();
  await expect(solo.text('69 points in all games')).toBeVisible();
  await solo.expectDisabled();
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await expectAccessible(page);
});

test('the options shape the next word, and a category of 40 never repeats', async ({ page }) => {
  const solo = await SoloPage.open(page);
  await solo.button('Options').click();
  await page.getByLabel('Español').check();
  await page.getByLabel('Category').selectOption({ label: 'Animales' });
  await expect(solo.dialog).toContainText('40 words to draw');
  await page.getByLabel('Hard').check();
  await expect(solo.dialog).toContainText('Less familiar words, or ones that cost many errors.');
  const words = [await solo.start('Play with these'), await solo.start()];
  expect(words.map((word) => ratings[word])).toEqual(['hard', 'hard']);

  await solo.button('Options').click();
  await page.getByLabel('Mixed').check();
  await page.getByLabel('Arcade').check();
  await expect(solo.dialog).toContainText('each mistake costs points. A hint costs 30.');
  await expectAccessible(page);

  words.push(await solo.start('Play with these'));
  while (words.length < 40) {
    if (words.length === 20) await page.reload();
    words.push(await solo.start());
  }
  expect(new Set(words).size).toBe(40);
  await expect(solo.text('Animales')).toBeVisible();
  await expect(solo.button('Ñ')).toBeEnabled();
  await solo.button('Hint −30 points').click();
  await expect(solo.text('-30 points')).toBeVisible();
});

test('two share a small phone, with strict accents', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const solo = await SoloPage.open(page);
  await solo.button('Options').click();
  await page.getByLabel('Português').check();
  await page.getByLabel('They count').check();
  await expect(page.getByRole('radio', { name: 'Fair' })).toHaveCount(0);
  await solo.button('Close').click();

  await solo.button(/^Two on one device/).click();
  const secret = page.getByLabel('Secret word');
  await expect(secret).toHaveCSS('-webkit-text-security', 'disc');
  await page.keyboard.type('maç@\n');
  await expect(page.getByRole('alert')).toHaveText('“@” is not on the game’s keyboard.');
  await expectAccessible(page);
  await secret.fill('você');
  await page.getByLabel('Hint (optional)').fill('Rima com voce');
  await solo.button('Done').dblclick();
  await expect(page.getByRole('alert')).toHaveText('The category or the hint gives the word away.');
  await expect(solo.button('Use it anyway')).toBeVisible();
  await page.getByLabel('Hint (optional)').fill('<img src=x onerror=alert(1)>');
  await expect(solo.dialog).toContainText('4 letters');
  await solo.button('Done').click();
  await expect(solo.dialog).toContainText('Hand the device');
  await solo.button('I’m guessing').click();
  expect(await page.content()).not.toContain('você');

  await solo.button('Hint −5 points').click();
  await expect(solo.text('<img src=x onerror=alert(1)>')).toBeVisible();
  await solo.button('E').click();
  await expect(page.getByText('Almost: check the accent')).toBeVisible();
  await expect(solo.button('E, almost: check the accent')).toBeDisabled();
  await solo.guess('voce');
  await expect(solo.text('Tried: E, VOCE')).toBeVisible();
  await expect(solo.text('6 errors left')).toBeVisible();
  await solo.button('Ê').click();
  await solo.guess('você');

  await solo.button('Swap roles').click();
  await page.keyboard.type('inconstitucionalissimamente\n');
  await solo.button('I’m guessing').click();
  for (const part of [solo.button('Choose a word'), solo.word, solo.keys.last()]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expectNoSidewaysScroll(page);
});

test.describe('where the clocks go back on 1 November', () => {
  test.use({ timezoneId: 'America/New_York', permissions: ['clipboard-read', 'clipboard-write'] });

  test('each date has one daily word for all, shared without spoilers', async ({
    page,
    server,
  }) => {
    await page.clock.setSystemTime('2026-11-01T00:05:00-04:00');
    const solo = await SoloPage.open(page);
    const word = await solo.start(/^Daily word/);
    // The word that release 0.1.0 gave this date.
    expect(word).toBe('lifeguard');
    await solo.guess('zzz');
    await solo.start();
    expect(await solo.start(/^Daily word/)).toBe(word);
    await expect(solo.text('5 errors left')).toBeVisible();
    await solo.guess(word);

    await page.clock.setSystemTime('2026-11-01T23:55:00-05:00');
    await solo.button(/^Daily word Played today/).click();
    await solo.dialog.getByRole('button', { name: 'Share' }).click();
    await expect(solo.dialog).toContainText('Copied.');
    const score = word.match(/\p{L}/gu).length * 7 + 10;
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `Forca 2026-11-01 (English)\nSolved, 1/6 errors · ${score} points\n🟥🟩\n${server.base}solo`,
    );
    await expectAccessible(page);
    await solo.button('Close').click();
    await page.clock.setSystemTime('2026-11-02T00:05:00-05:00');
    expect(await solo.start(/^Daily word/)).not.toBe(word);

    // Another origin has its own storage, and over plain HTTP no clipboard or service worker.
    await page.clock.setSystemTime('2026-11-01T12:00:00-05:00');
    await SoloPage.open(page, `http://forca.test:${server.port}/solo`);
    expect(await solo.start(/^Daily word/)).toBe(word);
    await solo.guess(word);
    await solo.button('Share').click();
    await solo.dialog.getByRole('button', { name: 'Share' }).click();
    await expect(solo.dialog).toContainText('Copied.');
    await page.evaluate(() => (document.execCommand = () => false));
    await solo.dialog.getByRole('button', { name: 'Share' }).click();
    await expect(solo.dialog).toContainText('The text is selected');
    expect(await page.evaluate(() => String(getSelection()))).toContain('Solved, 0/6 errors');
    await expect(solo.text('Ready to play offline')).toBeHidden();
    await page.goto('icon.svg');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('0/6 errors');
  });
});

test('at midnight an open page offers the new daily word, and dates the old', async ({ page }) => {
  await page.clock.install({ time: new Date(2026, 2, 8, 12) });
  const solo = await SoloPage.open(page);
  await solo.guess(await solo.start(/^Daily word/));
  await expect(solo.button(/^Daily word Played today/)).toBeVisible();
  await page.clock.fastForward('24:00:00');
  await expect(solo.button(/^Daily word The same for everyone/)).toBeVisible();

  const word = await solo.start(/^Daily word/);
  await page.clock.fastForward('24:00:00');
  await page.reload();
  await expect(solo.text(/^Daily word of (9 Mar|Mar 9)$/)).toBeVisible();
  await solo.guess(word);
  await solo.button('Share').click();
  await expect(solo.dialog).toContainText('That was not today’s word.');
});

test.describe('in Portuguese', () => {
  test.use({ locale: 'pt-BR' });

  test('the home page’s link starts a game, which has the published hooks', async ({ page }) => {
    const hook = (name) => page.locator(`[data-test=${name}]`);
    await page.goto('');
    await page.getByRole('link', { name: /solo/i }).click();
    await expect(hook('choose-word')).toHaveText('Escolher palavra');
    await expect(hook('word')).toContainText('_');
    await expect(hook('letter')).toHaveCount(26);
    await hook('guess-input').fill('zzz');
    await hook('guess-button').click();
    await expect(hook('game-image')).toHaveAttribute('data-errors', '1');

    await page.goBack();
    await page.getByRole('link', { name: /solo/i }).click();
    await expect(hook('game-image')).toHaveAttribute('data-errors', '1');
    await hook('choose-word').click();
    await expect(hook('game-image')).toHaveAttribute('data-errors', '0');
  });
});
