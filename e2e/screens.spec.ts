import { expectAccessible } from './access.ts';
import { expectLegible, PROJECTOR } from './big-screen.ts';
import { expect, test } from './room-fixtures.ts';

const LONG_NAME = 'Maria Aparecida Silva';

test('home is whole at first paint, and says why a code is none', async ({ people }) => {
  const { page } = await people.player('', { reducedMotion: 'no-preference' });
  await page.goto('./');
  await expect(page.getByRole('heading', { name: 'Forca' })).toHaveText('FORCA');
  const animated = await page
    .locator('h1 *, path[pathLength]')
    .evaluateAll((parts) => parts.map((part) => getComputedStyle(part).animationName));
  expect(new Set(animated)).toEqual(new Set(['none']));

  for (const [typed, problem] of [
    ['ABC123', 'No code has “A”, “1”, “2”.'],
    ['BCD34', 'A code has 6 characters.'],
    ['https://example.org/news', 'This link leads to no room or lesson.'],
  ]) {
    await page.getByLabel('Code or link').fill(typed);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText(problem);
  }
});

test('settings open on four cards and the language, and a bot is no person', async ({ people }) => {
  const [ana, bia] = [await people.player('Ana'), await people.player('Bia')];
  const link = await ana.create();
  const radios = ana.page.getByRole('radio');
  await ana.page.getByText('Settings').click();
  await expect(radios).toHaveCount(4 + 3);
  await expectAccessible(ana.page);
  await ana.choose('Way to play', 'A class');
  await ana.choose('Way to play', 'Race');
  await expect(ana.text('leads the class')).toHaveCount(0);
  await expect(ana.page.getByRole('banner').locator('button, select')).toHaveCount(3);

  await ana.page.getByText('Bots and lock').click();
  await ana.button('easy').click();
  await expect(ana.roster).toHaveCount(2);
  await bia.page.goto(link);
  await expect(bia.text('1 person is in the room.')).toBeVisible();
});

test('the word leads on a desktop and a projector, and nothing of the game is translated', async ({
  people,
}) => {
  const host = await people.remoteHost('Ana', { setter: 'host' });
  const bia = await people.player('Bia', { viewport: { width: 1440, height: 900 } });
  const tv = await people.player('TV', PROJECTOR);
  await bia.join(host.link);
  for (let copy = 0; copy < 2; copy++) await people.remoteGuest(LONG_NAME, host.link);
  await tv.page.goto(`${host.link}/screen`);
  const translated = (locator) => locator.evaluate((element) => element.translate);
  expect(await translated(tv.text(new RegExp(`Room code\\s+${host.code}`)))).toBe(false);

  await host.send({ type: 'start' });
  await host.send({ type: 'setWord', word: 'planet' });
  await bia.guess('A');
  for (const part of [bia.word, bia.key('B'), bia.scores.getByText('Bia')]) {
    expect(await translated(part)).toBe(false);
  }
  const cell = await bia.word.locator('.cell').first().boundingBox();
  const key = await bia.key('B').boundingBox();
  expect(cell.width).toBeGreaterThan(key.width);
  await expect(bia.keys).toBeInViewport({ ratio: 1 });

  await test.step('the big screen has it in the middle, and tells namesakes apart', async () => {
    const { x, y, width, height } = await tv.word.boundingBox();
    expect(Math.abs(x + width / 2 - 960)).toBeLessThan(1920 / 6);
    expect(Math.abs(y + height / 2 - 540)).toBeLessThan(1080 / 6);
    const namesake = tv.scores.locator('bdi').filter({ hasText: / 2$/ });
    const [whole, start] = [
      await namesake.boundingBox(),
      await namesake.locator('span').boundingBox(),
    ];
    expect(whole.width, 'the number stands after the cut').toBeGreaterThan(start.width + 10);
  });

  await test.step('the longest phrase and hint fit it', async () => {
    await host.send({ type: 'endRound' });
    await host.send({ type: 'next' });
    await host.send({
      type: 'setWord',
      word: 'people who live in glass houses should not throw stones',
      category: 'Sayings that everyone knows',
      hint: 'What is said to someone who finds fault with others for something that they also do themselves',
    });
    const { round } = await host.until(({ round }) => round.turn);
    await host.send({ type: 'hint', turn: round.turn.id });
    await expect(tv.text('finds fault')).toBeVisible();
    await expectLegible(tv.page);
  });
});
