import { LIMITS } from '../packages/engine/src/limits.ts';
import { expectAccessible, expectNoSidewaysScroll } from './access.ts';
import { expect, test } from './room-fixtures.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

test('a double tap, a dead key, a shortcut and typing each count as they should', async ({
  people,
}) => {
  const ana = await people.remoteHost('Ana', { language: 'pt' });
  const bia = await people.player('Bia');
  await bia.join(ana.link);
  await ana.send({ type: 'start' });
  await ana.send({ type: 'setWord', word: 'coração' });

  await bia.key('X').evaluate((key: HTMLElement) => [key.click(), key.click()]);
  await expect(bia.key('X')).toHaveAccessibleName('X, not in the word');
  await expect(bia.page.getByText('already tried')).toHaveCount(0);
  for (const press of [{ key: 'Dead' }, { key: 'ã' }, { key: 'r', ctrlKey: true }]) {
    await bia.page.getByRole('main').dispatchEvent('keydown', press);
  }
  await bia.wordBox.pressSequentially('cor$');
  await bia.button('Guess').click();
  await expect(bia.page.getByText('“$” is not a letter of this game.')).toBeVisible();
  await expect(bia.wordBox).toHaveValue('cor$');
  await bia.guess('O');

  await bia.button('Room menu').click();
  await bia.page.getByLabel('Language').selectOption('es');
  await bia.button('Cerrar').click();
  await expect(bia.headline).toHaveText('¡Tu turno!');
  await bia.page.keyboard.press('x');
  await expect(bia.page.getByText('Eso ya se probó. No perdiste nada.')).toBeVisible();
  const { round } = await ana.until(({ round }) => round.tried.includes('o'));
  expect(round).toMatchObject({ tried: ['x', 'a', 'o'], errors: 1 });
});

test('letters typed ahead all count in a race, and stay within their ballot in a vote', async ({
  people,
}) => {
  const ana = await people.remoteHost('Ana', { mode: 'race', setter: 'host' });
  const bia = await people.player('Bia');
  await bia.join(ana.link);
  // In one task, so that no answer can come between two of them.
  async function typeAhead(letters: string) {
    await expect(bia.key(letters.at(-1))).toBeEnabled();
    await bia.page.evaluate((keys) => {
      for (const key of keys) dispatchEvent(new KeyboardEvent('keydown', { key }));
    }, letters);
  }
  await ana.send({ type: 'start' });
  await ana.send({ type: 'setWord', word: 'banana' });
  await bia.guess('A');
  // The repeat is refused, which must not take the rest with it.
  await typeAhead('azn');
  await expect(bia.word).toHaveAccessibleName('6 letters: blank, A, N, A, N, A');
  await expect(bia.key('Z')).toHaveAccessibleName('Z, not in the word');

  const caio = await people.remoteGuest('Caio', ana.link);
  await ana.send({ type: 'configure', settings: { mode: 'vote' } });
  await ana.send({ type: 'endRound' });
  await ana.send({ type: 'next' });
  await ana.send({ type: 'setWord', word: 'tiger' });
  await expect(bia.headline).toHaveText('Vote for a letter!');
  await typeAhead('txte');
  await expect(bia.headline).toHaveText('Your vote: E');
  await caio.guess('e');
  await expect(bia.key('E')).toHaveAccessibleName('E, in the word');

  // Her first letter closes this ballot, and the second must not be cast in the next.
  await caio.guess('t');
  await typeAhead('tx');
  await expect(bia.key('T')).toHaveAccessibleName('T, in the word');
  await bia.guessWord('tiger');
  await expect(bia.headline).toHaveText('You got it!');
  await ana.client.wake();
  expect(ana.client.state.view.round).toMatchObject({ tried: ['e', 't'], vote: { voted: 0 } });
});

test('markup stays text, and the longest word fits the smallest phone', async ({ people }) => {
  const name = '<img src=x onerror=a()>';
  const ana = await people.remoteHost(name, { language: 'pt', turnSeconds: 60 });
  const bia = await people.player('Bia', { viewport: { width: 320, height: 568 } });
  await bia.page.goto(ana.link);
  await expect(bia.headline).toHaveText(`${name} invites you to play`);
  await bia.giveName();
  await ana.send({ type: 'start' });
  await ana.send({
    type: 'setWord',
    word: 'inconstitucionalissimamente',
    hint: MARKUP,
    category: '<b>x</b>',
  });
  await bia.button('Hint (−5)').click();

  await expect(bia.page.getByText(`Hint: ${MARKUP}`)).toBeVisible();
  await expect(bia.page.getByText('<b>x</b>')).toBeVisible();
  await expect(bia.scores.filter({ hasText: name })).toHaveCount(1);
  await expect(bia.page.locator('img')).toHaveCount(0);
  const gallows = bia.page.getByRole('img', { name: /^Gallows/ });
  for (const part of [bia.headline, gallows, bia.word, bia.key('A'), bia.key('Z')]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  expect(await bia.page.evaluate(() => scrollY)).toBe(0);
  await expectNoSidewaysScroll(bia.page);
});

test('refusals come in the player’s language and lose nothing', async ({ people }) => {
  const ana = await people.player('Ana', { locale: 'pt-BR' });
  const { page } = ana;
  await page.goto('r/BBBBBB');
  await expect(ana.headline).toHaveText('Esta sala não existe');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Criar uma sala nova' }).click();

  await page.getByLabel('Código ou link').fill('abc');
  await ana.button('Entrar').click();
  await expect(page.getByText('O código tem 6 caracteres.')).toBeVisible();
  await ana.button('Criar sala').click();
  await expect(page.getByText('Escreva um nome de 1 a 24 caracteres.')).toBeVisible();
  await page.getByLabel('Seu nome').fill('Ana');
  await page.context().setOffline(true);
  await ana.button('Criar sala').click();
  await expect(page.getByText('O servidor não responde.')).toBeVisible();
  await page.context().setOffline(false);
  await ana.button('Criar sala').click();

  await page.waitForURL(/\/r\//);
  const bia = await people.remoteGuest('Bia', page.url());
  await ana.button('Começar o jogo').click();
  const secret = page.getByLabel('Palavra ou frase secreta');
  await secret.fill('pão€');
  await ana.button('Escolher palavra').click();
  await expect(page.getByText('“€” não está no teclado do jogo.')).toBeVisible();
  await expect(secret).toHaveValue('pão€');
  await expect(page.getByText('3 letras')).toBeVisible();
  expect(await bia.until()).toMatchObject({ phase: 'choosing', settings: { language: 'pt' } });
});

test('a locked room and a full one say so, and can be tried again', async ({ people }) => {
  const ana = await people.remoteHost('Ana');
  const bia = await people.player('Bia');
  await bia.page.goto(ana.link);
  await bia.page.getByLabel('Your name').fill('Bia');
  await ana.send({ type: 'lock', locked: true });
  await bia.button('Join the room').click();
  await expect(bia.headline).toHaveText('This room is locked');

  await ana.send({ type: 'lock', locked: false });
  await Promise.all(
    Array.from({ length: LIMITS.players - 1 }, () => people.remoteGuest('Pupil', ana.link)),
  );
  await bia.button('Try again').click();
  await expect(bia.headline).toHaveText('No seats left');
  await expectAccessible(bia.page);

  await ana.send({ type: 'kick', seat: 's2' });
  await bia.button('Try again').click();
  await bia.giveName();
  await ana.send({ type: 'start' });
  await expect(bia.scores).toHaveCount(9);
  await bia.button('Show all 200').click();
  await expect(bia.scores).toHaveCount(LIMITS.players);
});
