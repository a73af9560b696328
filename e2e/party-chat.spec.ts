import { expectAccessible } from './access.ts';
import { expect, test } from './room-fixtures.ts';

test('players talk and react during a game on a phone', async ({ people }) => {
  const ana = await people.remoteHost('Ana', { familyFilter: true });
  const bia = await people.player('Bia');
  await bia.join(ana.link);
  const caio = await people.remoteGuest('Caio', ana.link);
  const { page } = bia;
  const log = page.getByRole('log', { name: 'Chat' });
  const field = page.getByLabel('Message');
  await ana.send({ type: 'start' });
  await ana.send({ type: 'setWord', word: 'banana', category: 'Fruit', hint: 'Yellow' });

  await test.step('a closed chat counts what is unread, also after a reload', async () => {
    await ana.send({ type: 'chat', text: '<img src=x onerror=alert(1)>' });
    await caio.send({ type: 'chat', text: 'oh shit' });
    await expect(bia.button('Chat, 2 unread')).toBeVisible();
    await bia.button('Chat, 2 unread').click();
    await expect(log).toContainText('Ana <img src=x onerror=alert(1)>');
    await expect(log).toContainText('Caio oh');
    await expect(log).not.toContainText('shit');
    await page.reload();
    await ana.send({ type: 'chat', text: 'your go' });
    await bia.button('Chat, 1 unread').click();
  });

  await test.step('the open chat leaves the game in view, and typing plays no letter', async () => {
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [640, 360],
      [390, 664],
      [390, 844],
    ]) {
      await bia.button('Close the chat').click();
      await page.setViewportSize({ width, height });
      await bia.button('Chat').click();
      const chat = await page.getByRole('complementary', { name: 'Chat' }).boundingBox();
      const keys = await page.getByRole('group', { name: 'Letters' }).boundingBox();
      expect.soft(keys.y + keys.height, `${width}×${height}`).toBeLessThanOrEqual(chat.y);
      await expect(bia.headline).toBeInViewport({ ratio: 1 });
    }
    await field.pressSequentially('ok\n');
    await expect(log).toContainText('Bia ok');
    await bia.guess('A');
    await expect(bia.feed).toHaveCount(1);
    await bia.button('👏').click();
    await expect
      .poll(() => ana.client.state.chat.at(-1))
      .toMatchObject({ name: 'Bia', text: '👏' });
    await caio.send({ type: 'react', emoji: '😱' });
    await expect(page.getByText('😱 Caio')).toBeVisible();
  });

  await test.step('a removed player’s lines go with them', async () => {
    await ana.send({ type: 'kick', seat: caio.client.state.view.you.seat });
    await expect(log).not.toContainText('Caio');
  });

  await test.step('the setter’s slip is held back, and stays in the field', async () => {
    await ana.send({ type: 'endRound' });
    await ana.send({ type: 'next' });
    await bia.setWord('tiger');
    await field.fill('it is a TIGER');
    await bia.button('Send').click();
    await expect(page.getByText('That message gives the word away')).toBeVisible();
    await expect(field).toHaveValue('it is a TIGER');
    await expectAccessible(page);
    await field.fill('it has stripes');
    await bia.button('Send').click();
    await expect.poll(() => ana.client.state.chat.at(-1).text).toBe('it has stripes');
    expect(JSON.stringify(ana.client.state.chat)).not.toMatch(/tiger/i);
  });

  await field.press('Escape');
  await expect(page.locator('[data-board]')).toBeFocused();
  await expect(log).toHaveCount(0);
});
