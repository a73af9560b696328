import type { Page } from '@playwright/test';
import { startForca } from '../apps/server/test/process.ts';
import { newSeatKey, sendChallenge } from '../packages/client/src/index.ts';
import { expectAccessible } from './access.ts';
import type { Player } from './player.ts';
import { RemotePlayer } from './remote-player.ts';
import { expect, test } from './room-fixtures.ts';

const resultsOf = ({ page }: Player) =>
  page.getByRole('list', { name: 'How everyone did' }).getByRole('listitem');

async function begin(player: Player) {
  await player.page.getByLabel('Your name').fill(player.name);
  await player.button('Start guessing').dblclick();
  await expect(player.key('A')).toBeEnabled();
}

/** Gives the page a phone's share sheet, which like a real one opens only shortly after a tap. */
async function fakeShareSheet(page: Page) {
  const shared: ShareData[] = [];
  await page.exposeFunction('noteShared', (data) => void shared.push(data));
  await page.addInitScript(() => {
    const match = matchMedia.bind(window);
    window.matchMedia = (query) => match(query === '(pointer: coarse)' ? 'all' : query);
    navigator.share = async (data) => {
      if (!navigator.userActivation.isActive) throw new DOMException('', 'NotAllowedError');
      await window.noteShared(data);
    };
  });
  return shared;
}

test('a word is sent, played by two after a restart without its sender, and sent back', async ({
  people,
}) => {
  let server = await startForca({});
  try {
    const [ana, bia, caio] = await Promise.all(
      ['Ana', 'Bia', 'Caio'].map((name) => people.player(name)),
    );
    const shared = await fakeShareSheet(ana.page);
    await ana.page.bringToFront();
    await ana.page.goto(server.base);
    await ana.page.getByLabel('Your name').fill('Ana');
    await ana.button('Send a word').click();
    await expect(ana.secretBox).toBeFocused();
    await ana.page.getByRole('combobox', { name: 'Other…' }).selectOption('Polski');
    await expect(ana.page.locator('[data-prompt]'), 'no promise of a par').toHaveCount(0);
    await ana.page.getByRole('radio', { name: 'Español' }).check();
    await ana.typeSecret('patata', { hint: 'amarilla' });
    await expect(ana.text(/^Par \d+/)).toBeVisible();
    await expectAccessible(ana.page);
    await ana.button('Send the word').dblclick();
    await expect(ana.headline).toHaveText('Your word is ready');
    const link = ana.page.url();
    expect(shared).toEqual([{ text: 'Can you guess my word? It has 6 letters.', url: link }]);

    await ana.page.goto('about:blank');
    await server.stop('SIGKILL');
    server = await startForca({ port: server.port, data: server.data });

    await test.step('each plays on a board of their own, and sees the word at its end', async () => {
      for (const player of [bia, caio]) {
        await player.page.goto(link);
        await expect(player.headline).toHaveText('Ana sent you a word with 6 letters');
        await begin(player);
      }
      await caio.guess('T');
      await bia.guess('A');
      await bia.guessWord('patata');
      await expect(bia.word).toHaveAccessibleName('The word was patata');
      await expect(bia.text(/^Par \d+/)).toBeVisible();
      await expect(resultsOf(bia)).toHaveText([/Bia.*Got it, 0 errors\s+36/s, /Caio.*2 of 6/s]);
      expect(await caio.page.content()).not.toMatch(/patata|amarilla|Round 1/i);

      for (const letter of 'ZXWQKJ') await caio.guess(letter);
      await expect(caio.headline).toHaveText('It got away!');
      await expect(caio.word).toHaveAccessibleName(/^The word was patata/);
      await expect(resultsOf(bia).last()).toContainText('Did not get it');
      await expectAccessible(caio.page);
    });

    await test.step('the link gives no second try, and a spectator no letters', async () => {
      await caio.page.evaluate(() => sessionStorage.clear());
      await caio.page.reload();
      await expect(caio.text('Each person gets one try.')).toBeVisible();
      await caio.button('Continue as Caio').click();
      await expect(caio.text('That was your one try at this word')).toBeVisible();
      await expect(caio.keys).toHaveCount(0);
      for (const page of ['watch', 'screen']) {
        await caio.page.goto(`${link}/${page}`);
        await expect(caio.word).toHaveAccessibleName(
          `6 letters: ${Array(6).fill('blank').join(', ')}`,
        );
        await expect(caio.text('Bia')).toBeVisible();
        expect(await caio.page.content()).not.toMatch(/patata|amarilla|Round 1/i);
      }
    });

    await test.step('the sender’s home page leads to the results, until they are seen', async () => {
      await ana.page.goto(server.base);
      await ana.page.getByRole('link', { name: '2 new results Your word with 6 letters' }).click();
      await expect(ana.headline).toHaveText('1 of 2 got it');
      await expect(resultsOf(ana).first().getByRole('img')).toHaveAccessibleName('A, in the word');
      await expectAccessible(ana.page);
      await ana.button('Room menu').click();
      await expect(ana.page.getByLabel('Lock the room')).toBeVisible();
      await expect(ana.page.getByRole('dialog')).not.toContainText(/End|Pause|Settings|Leave/);
      await ana.page.goto(server.base);
      await expect(ana.page.getByRole('list', { name: 'My rooms' })).toContainText('2 results');
      await expect(ana.page.getByRole('list', { name: 'Waiting for you' })).toHaveCount(0);
    });

    await bia.button('Send one back').click();
    await expect(bia.page.getByLabel('Your name')).toHaveValue('Bia');
    await expect(bia.page.getByRole('radio', { name: 'Español' })).toBeChecked();
    await bia.typeSecret('gato');
    await bia.button('Send the word').click();
    await expect(bia.headline).toHaveText('Your word is ready');
    await ana.page.goto(bia.page.url());
    await ana.button('Start guessing').click();
    await ana.guessWord('gato');
    await expect(resultsOf(bia)).toHaveText([/Ana.*Got it/s]);
  } finally {
    await server.stop('SIGTERM');
  }
});

test('bad input gets a message and loses nothing, and plain HTTP copies the link', async ({
  people,
  server,
}) => {
  const ana = await people.player('Ana');
  const { page } = ana;
  const name = page.getByLabel('Your name');
  async function expectRefusal(word: string, message: string) {
    await ana.secretBox.fill(word);
    await ana.button('Send the word').click();
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(ana.secretBox).toHaveValue(word);
  }

  await page.goto(`http://forca.test:${server.port}/send`);
  await expectRefusal('rose', 'Write a name');
  await name.fill('Rose');
  await expectRefusal('rose', 'Your name gives the word away.');
  await expectRefusal('cжt', '“ж” is not on the game’s keyboard.');
  await expectRefusal('shit', 'The family filter refused');
  await page.getByLabel('Hint (optional)').fill('a big animal');
  await expectRefusal('animal', 'the hint gives the word away');
  await expectRefusal('elephnat', 'does not know this word');
  await ana.button('Did you mean elephant?').click();

  // The server takes the word, and its answer is lost.
  await page.evaluate(() => {
    const send = fetch;
    window.fetch = async (url, options) => {
      const answer = await send(url, options);
      if (!String(url).endsWith('api/challenges')) return answer;
      window.lost = await answer.json();
      throw new TypeError('Failed to fetch');
    };
  });
  await expectRefusal('elephant', 'The server is not answering.');
  const code = await page.evaluate(() => window.lost.code);
  await page.reload();
  await expect(name).toHaveValue('Rose');
  await expect(page.getByLabel('Hint (optional)')).toHaveValue('a big animal');
  await ana.button('Send the word').click();
  await expect(page).toHaveURL(new RegExp(`/r/${code}$`));
  await expect(page.getByText('Link copied!')).toBeVisible();

  await ana.button('Room menu').click();
  await page.getByLabel('Streamer mode').check();
  await ana.button('Close').click();
  await expect(ana.word).toHaveAccessibleName(/^8 letters: blank/);
  expect(page.url() + (await page.content())).not.toMatch(new RegExp(`${code}|big animal`));
  await ana.peeking(() => expect(ana.word).toHaveAccessibleName(/^8 letters: E, L/));
});

test('a locked challenge says so, and keeps the name for another try', async ({
  people,
  server,
}) => {
  const key = newSeatKey();
  const sent = await sendChallenge(server.base, { key, name: 'Ana', word: 'cat', language: 'en' });
  const ana = new RemotePlayer(server.base, sent.value.code, 'Ana', key);
  const bia = await people.player('Bia');
  await bia.page.goto(ana.link);
  await bia.page.getByLabel('Your name').fill('Bia');
  await ana.send({ type: 'lock', locked: true });
  await bia.button('Start guessing').click();
  await expect(bia.headline).toHaveText('This word takes no more players');
  await ana.send({ type: 'lock', locked: false });
  ana.client.close();
  await bia.button('Try again').click();
  await bia.button('Start guessing').click();
  await expect(bia.headline).toHaveText('Guess the word from Ana');
});
