import { expectAccessible } from './access.ts';
import { downloadFrom } from './download.ts';
import { expect, test } from './fixtures.ts';
import { sample, SAVE_KEY, SoloPage } from './solo-page.ts';

test.use({ serviceWorkers: 'block', timezoneId: 'UTC' });

async function openWithSave(page, text) {
  await page.goto('icon.svg');
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, text]);
  return SoloPage.open(page);
}

async function importText(solo, text) {
  const file = { name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(text) };
  await solo.page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
}

async function downloadText(solo, button) {
  return String(await downloadFrom(solo.button(button)));
}

test('a saved game goes on, and its history moves to another browser', async ({ page, server }) => {
  const solo = await openWithSave(page, sample('solo-browser-v1.json'));
  await expect(solo.word).toHaveText('_a_a______');
  await solo.guess('javascript');
  await solo.button(/^History/).click();
  await expect(page.getByRole('definition')).toHaveText(['3', '67%', '1', '1']);
  await expect(page.getByRole('row', { name: /^gato/ })).toHaveText(/Mar 8, 2026.*Won\s*38/s);
  await expect(page.getByRole('row', { name: /^pão/ })).toHaveText(/Lost\s*0/);
  await expect(page.getByRole('figure')).toContainText('6 errors: 1 game');
  await expectAccessible(page);
  const exported = await downloadText(solo, 'Export');
  await solo.button('Close').click();
  const history = await solo.history();

  await SoloPage.open(page, `http://forca.test:${server.port}/solo`);
  await solo.button(/^History/).click();
  await expect(solo.dialog).toContainText('Nothing here yet.');
  for (const [file, answer] of [
    [exported.slice(0, -9), 'That file is cut short'],
    [exported.replace('"score":0', '"score":""'), 'check the points of finished game 2,'],
    ['[1]', 'That file is not a Forca history'],
    [exported.replace('"version":1', '"version":2'), 'from a newer Forca'],
    [exported, '3 games added.'],
    [exported, 'already here'],
  ]) {
    await importText(solo, file);
    await expect(solo.dialog.getByRole('status')).toContainText(answer);
  }
  await page.reload();
  expect(await solo.history()).toBe(history);

  await solo.button(/^History/).click();
  await importText(solo, sample('solo-export-v1.json'));
  await expect(page.getByRole('definition')).toHaveText(['5', '80%', '3', '3']);
});

test('a game outlives its tab, and two tabs keep each other’s games', async ({ context }) => {
  const closed = await SoloPage.open(await context.newPage());
  await closed.startWith('banana');
  await closed.button('A').click();
  await closed.page.close();

  const one = await SoloPage.open(await context.newPage());
  await expect(one.word).toHaveText('_a_a_a');
  const other = await SoloPage.open(await context.newPage());
  await other.button('N').click();
  await expect(one.word).toHaveText('_anana');

  await one.button('X').click();
  await expect(other.text('Tried: A, N, X')).toBeVisible();
  await other.startWith('uva');
  await expect(other.button('History 0 games · 1 in progress')).toBeVisible();
  await other.page.reload();
  await expect(other.word).toHaveText('___');
  await one.page.reload();
  await expect(one.text('Tried: A, N, X')).toBeVisible();
  await one.button('B').click();
  await other.guess('uva');
  for (const tab of [one, other]) await expect(tab.button(/^History 2 games/)).toBeVisible();
  await one.page.reload();
  expect(await one.history()).toMatch(/uva.*banana/s);
});

test('a tab that is away keeps the game that another drops', async ({ page, context }) => {
  const one = await openWithSave(page, sample('solo-browser-v1.json'));
  await page.goto('icon.svg');
  const other = await SoloPage.open(await context.newPage());
  await other.start();
  const { id } = await other.savedGame();
  await SoloPage.open(page);
  await expect(one.word).toHaveText('_a_a______');
  await expect(other.button('History 2 games · 1 in progress')).toBeVisible();

  // Release 0.1.0 kept only the id of a tab's game.
  const released = JSON.stringify({ version: 1, value: id });
  await page.evaluate((text) => sessionStorage.setItem('forca:solo-game', text), released);
  await page.reload();
  await expect(one.word).toHaveText(await other.word.textContent());
});

test('an import changes no result, and offers its game in progress', async ({ page }) => {
  const save = sample('solo-export-v1.json');
  const solo = await openWithSave(page, save);
  await solo.startWith('uva');
  await solo.button(/^History/).click();
  await importText(solo, save.replace('12:00:02', '08:00:00').replace('"won"', '"lost"'));
  await expect(solo.dialog.getByRole('status')).toContainText('1 game went another way');
  await expect(page.getByRole('row', { name: /^banda/ })).toContainText('Won');

  await importText(solo, sample('solo-browser-v1.json'));
  await expect(solo.dialog.getByRole('status')).toContainText('1 game in progress to resume.');
  await solo.button('Resume').click();
  await expect(solo.word).toHaveText('_a_a______');
  await expect(solo.button('History 4 games · streak of 2 · 1 in progress')).toBeVisible();

  await solo.button('Choose a word').press('Enter');
  await expect(page.getByText('ends the streak').first()).toBeVisible();
  expect(await solo.history()).toMatch(/javascript[^]*Dropped/);
});

test('a typed word outlasts a reload as the device changes hands, and keeps its ß', async ({
  page,
}) => {
  const solo = await SoloPage.open(page);
  await solo.button(/^Two on one device/).press('Enter');
  await page.getByLabel('Secret word').fill('Straße');
  await page.keyboard.press('Enter');
  await solo.button(/German/).press('Enter');
  await solo.button('Done').press('Enter');
  await expect(solo.dialog).toContainText('Hand the device');
  await page.keyboard.press('a');
  await page.reload();
  await expect(solo.word).toHaveText('______');
  await solo.guess('straße');
  expect(await solo.history()).toContain('Straße');
});

test('a damaged or newer save is left alone, and play goes on', async ({ page }) => {
  const save = sample('solo-browser-v1.json');
  const warning = page.getByRole('region', { name: 'Your games are not being saved' });
  const newer = save.replace('"version":1', '"version":2');
  const solo = await openWithSave(page, newer);
  await solo.win('sol');
  await expect(warning).toContainText('from a newer Forca');
  await expect(warning.getByRole('button')).toHaveCount(0);
  expect(await solo.stored()).toBe(newer);

  const damaged = save.slice(0, 200);
  await openWithSave(page, damaged);
  await solo.win('lua');
  await expect(warning).toContainText('is damaged');
  expect(await solo.stored()).toBe(damaged);
  await expectAccessible(page);
  expect(await downloadText(solo, 'Download the damaged save')).toBe(damaged);
  await solo.button('Erase it and save again').click();
  await expect(warning).toBeHidden();
  await page.reload();
  expect(await solo.history()).toContain('lua');
});

test('with storage blocked, games can be played and exported', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  const solo = await SoloPage.open(page);
  await expect(solo.text('storage is blocked or full')).toBeVisible();
  await solo.button('Choose a word').click();
  await expect(solo.box).toBeEnabled();
  await solo.win('mar');
  await solo.button(/^History/).click();
  expect(JSON.parse(await downloadText(solo, 'Export')).history).toMatchObject([{ word: 'mar' }]);
});

test('a game played while storage is full is saved once there is room', async ({ page }) => {
  const solo = await SoloPage.open(page);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.filler ?? '') + 'x'.repeat(size));
      } catch {
        // Too large: try half of it.
      }
    }
  });
  await solo.win('rio');
  await expect(solo.text('storage is blocked or full')).toBeVisible();
  await page.evaluate(() => localStorage.removeItem('filler'));
  await solo.start();
  await expect(solo.text('storage is blocked or full')).toBeHidden();
  expect(JSON.parse(await solo.stored()).history).toMatchObject([{ word: 'rio' }]);
});
