import { expectAccessible, expectNoSidewaysScroll } from './access.ts';
import { expectLegible, PROJECTOR } from './big-screen.ts';
import type { Player } from './player.ts';
import { expect, test } from './room-fixtures.ts';

const rivalOf = ({ page }: Player) => page.getByRole('region', { name: 'Your word' });
const listOf = ({ page }: Player, name: string) =>
  page.getByRole('list', { name, exact: true }).getByRole('listitem');

async function choose(player: Player, word: string) {
  await player.typeSecret(word);
  await player.button('Choose this word').dblclick();
  await expect(player.secretBox).toHaveCount(0);
}

test('two friends duel from the home page to the podium and a rematch', async ({ people }) => {
  const [ana, bia] = [await people.player('Ana'), await people.player('Bia')];
  await bia.join(await ana.create());

  await test.step('the lobby suggests it, and both choose at once', async () => {
    await ana.button('Play a duel').dblclick();
    await expect(ana.headline).toHaveText('Choose a word for Bia!');
    await choose(ana, 'horse');
    await expect(ana.headline).toHaveText('Bia is choosing a word');
    await expect(listOf(bia, 'Who is ready')).toHaveText([/Ana\s+ready/, /Bia\s+choosing/]);
    await ana.button('Change my word').click();
    await expect(ana.secretBox).toHaveValue('horse');
    await choose(ana, 'cat');
    await choose(bia, 'house');
  });

  await test.step('my board, my keys and my rival’s gallows fit a phone', async () => {
    await expect(ana.headline).toHaveText('Guess Bia’s word!');
    await bia.guess('A');
    await bia.guess('Z');
    await ana.page.reload();
    await expect(rivalOf(ana).getByLabel('3 letters: blank, A, blank')).toBeVisible();
    await expect(rivalOf(ana)).toContainText('5 errors left');
    for (const part of [ana.headline, ana.word.first(), ana.keys, rivalOf(ana)]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await ana.page.evaluate(() => scrollY)).toBe(0);
    await expectNoSidewaysScroll(ana.page);
    await expectAccessible(ana.page);
  });

  await test.step('once my board is over, my rival’s fills the page', async () => {
    await ana.guessWord('house');
    await expect(rivalOf(ana).getByRole('heading')).toHaveText('Bia, on your word');
    await expect(ana.keys).toHaveCount(0);
    await bia.guess('T');
    await expect(ana.word).toHaveAccessibleName('3 letters: blank, A, T');
    await expect(ana.page.getByText('Bia found T in your word')).toBeAttached();
  });

  await test.step('the reveal is true for each', async () => {
    for (const letter of 'QXJKV') await bia.guess(letter);
    await expect(bia.headline).toHaveText('The word got away!');
    await expect(ana.headline).toHaveText('You got it!');
    await expect(listOf(ana, 'The duel')).toHaveText([
      /house\s+You got it\s+Bia’s word\s+Par \d+/i,
      /cat\s+Bia did not get it\s+Your word\s+Par \d+/i,
    ]);
  });

  await test.step('the other two rounds', async () => {
    for (const [anas, bias] of [
      ['dog', 'table'],
      ['sun', 'garden'],
    ]) {
      await ana.button('Next round').click();
      await choose(ana, anas);
      await choose(bia, bias);
      await bia.guess('Z');
      await bia.guess(anas[0]);
      await bia.guessWord(anas);
      await ana.guess(bias[0]);
      await ana.guessWord(bias);
    }
    await ana.button('See the podium').dblclick();
  });

  await test.step('the podium has every word, the tally and the awards', async () => {
    await expect(ana.headline).toHaveText('Bia wins!');
    await expect(listOf(bia, 'The words')).toHaveCount(6);
    await expect(listOf(bia, 'Games won')).toHaveText(['Bia 1', 'Ana 0']);
    await expect(listOf(bia, 'Awards')).toHaveText([
      /Toughest word\s+Ana · CAT, 6 errors/,
      /Quickest solve\s+Ana · HOUSE/,
    ]);
    await expectAccessible(bia.page);
  });

  await test.step('a guest asks for a rematch', async () => {
    await bia.button('Ask for a rematch').click();
    await expect(bia.text('You asked for a rematch.')).toBeVisible();
    await expect(ana.text('Bia wants a rematch!')).toBeVisible();
    await ana.button('Play again').click();
    await expect(bia.headline).toHaveText('Choose a word for Ana!');
    await bia.openInMenu('History');
    await expect(listOf(bia, 'The words')).toHaveCount(6);
  });
});

test('a late joiner and the big screen follow a duel of three, and see no letters', async ({
  people,
}) => {
  const ana = await people.remoteHost('Ana', { mode: 'duel' });
  const bia = await people.remoteGuest('Bia', ana.link);
  await ana.send({ type: 'addBot', level: 'easy' });
  await ana.send({ type: 'start' });
  const screen = await people.player('Screen', PROJECTOR);
  await screen.page.goto(`${ana.link}/screen`);
  await expect(screen.headline).toHaveText('Ana and Bia are choosing');
  await ana.send({ type: 'setWord', word: 'elephant' });
  await bia.send({ type: 'setWord', word: 'giraffe' });

  const caio = await people.player('Caio');
  await caio.join(ana.link);
  await expect(caio.text('You sit this round out')).toBeVisible();
  await ana.guess('giraffe');
  for (const viewer of [caio, screen]) {
    await expect(viewer.headline).toHaveText('The duel is on');
    await expect(listOf(viewer, 'The duel')).toHaveText([/Ana.*7\/7/s, /Bia/, /Bot.*Ana’s word/s]);
    await expect(viewer.page.getByRole('main')).not.toContainText(/giraffe|elephant/i);
  }
  await expectLegible(screen.page);

  await ana.send({ type: 'skip' });
  await ana.send({ type: 'pause' });
  await expect(listOf(screen, 'The duel')).toContainText([/giraffe\s+Ana got it/i, /elephant/i]);
  await expectLegible(screen.page);
});

test('a host picks the duel in the settings, and stops waiting for a word', async ({ people }) => {
  const ana = await people.player('Ana');
  const bia = await people.remoteGuest('Bia', await ana.create());
  await ana.openSettings();
  const setters = ana.page.getByRole('group', { name: 'Who chooses' });
  await expect(setters).toBeVisible();
  await ana.choose('Way to play', 'Duel');
  await expect(setters).toHaveCount(0);
  await expect(ana.button('Play a duel')).toHaveCount(0);
  await ana.start();
  await choose(ana, 'cat');
  await ana.confirm('Stop waiting');
  await expect(ana.headline).toHaveText('Guess the word!');

  await bia.guess('cat');
  await expect(rivalOf(ana)).toContainText('Bia got yours');
  await ana.confirm('End the round');
  await expect(listOf(ana, 'The duel')).toContainText([/From the bank/, /Bia got it/]);
});
