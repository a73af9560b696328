import { alphabetOf, LANGUAGES } from '../packages/engine/src/index.ts';
import { expectAccessible, expectNoSidewaysScroll } from './access.ts';
import { expect, test } from './room-fixtures.ts';

const SMALL_PHONE = { viewport: { width: 320, height: 568 } };

/** The fonts that the browser really drew an element's text in. */
async function fontsOf(page, selector: string) {
  await page.evaluate(() => document.fonts.ready);
  const devtools = await page.context().newCDPSession(page);
  const { root } = await devtools.send('DOM.getDocument');
  await devtools.send('CSS.enable');
  const { nodeIds } = await devtools.send('DOM.querySelectorAll', {
    nodeId: root.nodeId,
    selector,
  });
  const uses = await Promise.all(
    nodeIds.map((nodeId) => devtools.send('CSS.getPlatformFontsForNode', { nodeId })),
  );
  await devtools.detach();
  return uses.flatMap(({ fonts }) => fonts);
}

test('a refused word offers its language, and is then played from either keyboard', async ({
  people,
}) => {
  const [ana, bia] = [await people.player('Ana'), await people.player('Bia')];
  await bia.join(await ana.create());
  await ana.start();
  await ana.typeSecret('Größe');
  await ana.button('Choose this word').click();
  await expect(ana.text('“ß” is not on the game’s keyboard.')).toBeVisible();
  await expect(ana.secretBox).toHaveCSS('text-transform', 'none');
  await ana.button('Switch to German').click();
  await expect(ana.text('5 letters · Deutsch')).toBeVisible();
  await ana.button('Choose this word').click();

  await expect(bia.word).toHaveAttribute('lang', 'de');
  await bia.keys.getByRole('button', { name: 'ß' }).click();
  await expect(bia.word).toHaveText(/^_\s*_\s*_\s*ß\s*_$/, { useInnerText: true });
  await bia.keys.dispatchEvent('keydown', { key: 'ö' });
  await expect(bia.word).toHaveAccessibleName('5 letters: blank, blank, Ö, ß, blank');
  await expectAccessible(bia.page);

  await ana.confirm('End the game');
  await ana.button('Change the settings').click();
  await ana.button('Play a duel').click();
  await bia.openInMenu('How to play');
  await expect(bia.text(/chooses none in time sits the round out/)).toBeVisible();
});

test('two on one device pick a language behind "Other"', async ({ people }) => {
  const ana = await people.player('Ana');
  await ana.page.goto('solo');
  await ana.button(/^Two on one device/).click();
  await ana.page.getByRole('combobox', { name: 'Other…' }).selectOption('Polski');
  await ana.secretBox.fill('łza');
  await ana.secretBox.press('Enter');
  await ana.page.getByRole('dialog').getByRole('button').last().click();
  // As a Mac types it.
  await ana.keys.dispatchEvent('keydown', { key: 'ł', altKey: true });
  await expect(ana.word).toHaveAccessibleName('3 letters: Ł, blank, blank');
});

test('every keyboard fits the smallest phone in both orders, in fonts of our own', async ({
  people,
  browserName,
}) => {
  const host = await people.remoteHost('Ana', {
    setter: 'host',
    accents: 'strict',
    turnSeconds: 0,
    rounds: 50,
  });
  const bia = await people.player('Bia', SMALL_PHONE);
  await bia.join(host.link);
  await host.send({ type: 'start' });

  for (const order of ['keys', 'typewriter']) {
    for (const language of LANGUAGES) {
      const alphabet = alphabetOf(language, 'strict');
      await host.send({ type: 'configure', settings: { language } });
      await host.send({ type: 'setWord', word: alphabet.keys.slice(-3).join('') });
      const keys = bia.page.locator(`[data-test=letter][lang=${language}]:enabled`);
      await expect(keys).toHaveCount(alphabet.keys.length);
      const drawn = await keys.evaluateAll((all) =>
        all.map((key) => [
          key.value,
          key.offsetWidth >= 22,
          key.getBoundingClientRect().bottom <= innerHeight,
        ]),
      );
      expect(drawn).toEqual(alphabet[order].flat().map((key) => [key, true, true]));
      await expectNoSidewaysScroll(bia.page);
      if (order === 'keys' && browserName === 'chromium') {
        const fonts = await fontsOf(bia.page, '[data-test=letter]');
        expect(new Set(fonts.map(({ isCustomFont }) => isCustomFont)), language).toEqual(
          new Set([true]),
        );
      }
      await host.send({ type: 'endRound' });
      await host.send({ type: 'next' });
    }
    await bia.button('Room menu').click();
    await bia.choose('Order of the keys', 'ЙЦУКЕН');
    await bia.page.reload();
  }
});
