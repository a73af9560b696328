import type { Page } from '@playwright/test';
import { expect, test } from './room-fixtures.ts';

/** Gives a unit a name that no browser knows, in every style sheet. */
async function withoutUnit(page: Page, unit: string) {
  await page.route(/\.css$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll(`1${unit}`, '1xyz') });
  });
}

test('only a browser that is too old is told so, and it needs no script', async ({ page }) => {
  const notices = [/antigo demais/, /too old/, /demasiado antiguo/, /Safari 15\.4/];
  await page.goto('./');
  await expect(page.getByLabel('Your name')).toBeVisible();
  for (const notice of notices) await expect(page.getByText(notice)).toBeHidden();

  await withoutUnit(page, 'dvh');
  await page.route(/\.js$/, (route) => route.abort());
  await page.goto('r/BCDFGH');
  for (const notice of notices) await expect(page.getByText(notice)).toBeVisible();
});

test('a game needs neither AbortSignal.timeout nor container units', async ({ people }) => {
  const ana = await people.player('Ana');
  await ana.page.addInitScript(() => delete AbortSignal.timeout);
  await withoutUnit(ana.page, 'cqw');
  await people.remoteGuest('Bia', await ana.create());
  await ana.start();
  await ana.setWord('internationalization');

  const cells = await ana.word
    .locator('.cell')
    .evaluateAll((all) => all.map((cell) => cell.getBoundingClientRect().toJSON()));
  expect(cells).toHaveLength(20);
  expect(Math.min(...cells.map(({ width }) => width))).toBeGreaterThan(10);
  expect(Math.max(...cells.map(({ right }) => right))).toBeLessThan(390);
});

/** Safari's rule, at its strictest: sound and a wake lock are granted only while a tap is handled. */
function grantOnlyOnTaps() {
  const isTap = () => ['touchend', 'click', 'keydown', 'submit'].includes(window.event?.type);
  window.locks = new Set();
  Object.defineProperty(navigator, 'wakeLock', {
    value: {
      async request() {
        if (!isTap()) throw new DOMException('No tap', 'NotAllowedError');
        const lock = {
          async release() {
            window.locks.delete(lock);
            lock.onrelease?.();
          },
        };
        window.locks.add(lock);
        return lock;
      },
    },
  });
  window.AudioContext = class {
    async resume() {
      window.soundUnlocked ||= isTap();
    }
  };
}

test('a waiting guest’s screen stays on, and any tap brings back the lock and sound', async ({
  people,
}) => {
  const ana = await people.remoteHost('Ana', { setter: 'host' });
  const bia = await people.player('Bia');
  const { page } = bia;
  const expectLocks = (count: number) =>
    expect.poll(() => page.evaluate(() => window.locks.size)).toBe(count);
  await page.addInitScript(grantOnlyOnTaps);
  await bia.join(ana.link);
  await expectLocks(1);

  await page.reload();
  await ana.send({ type: 'start' });
  await ana.send({ type: 'setWord', word: 'cat' });
  await expect(bia.headline).toHaveText('Your turn!');
  await expectLocks(0);
  await bia.headline.evaluate((text) =>
    text.dispatchEvent(new Event('touchend', { bubbles: true })),
  );
  await expectLocks(1);
  expect(await page.evaluate(() => window.soundUnlocked)).toBe(true);
  await bia.guess('A');
  await expectLocks(1);

  await page.evaluate(() => [...window.locks][0].release());
  await bia.guess('T');
  await expectLocks(1);

  await ana.send({ type: 'endGame' });
  await expectLocks(0);
});

test('/index.html is the home page', async ({ page }) => {
  expect((await page.goto('index.html')).status()).toBe(200);
  await expect(page.getByRole('button', { name: 'Create a room' })).toBeVisible();
});
