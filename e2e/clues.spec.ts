import { uploadList } from '../packages/client/src/index.ts';
import { expectAccessible } from './access.ts';
import { expectLegible, PROJECTOR } from './big-screen.ts';
import { expect, test } from './room-fixtures.ts';

const AIDS = { language: 'fr', clue: 'shown', lives: 10, firstLetter: true, lowerCase: true };
const HEART = { word: '(le) cœur', hint: 'heart', picture: '❤️' };

/** Gives a page these voices, since a test machine has none, and notes what they say. */
function giveVoices({ page }, voices) {
  return page.addInitScript((voices) => {
    window.said = [];
    // A real utterance takes only a real voice.
    Object.defineProperty(SpeechSynthesisUtterance.prototype, 'voice', { writable: true });
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => window.said.push(`${voice.name}: ${text}`);
  }, voices);
}

const LOCAL = { name: 'local', lang: 'fr-FR', localService: true };
const REMOTE = { name: 'remote', lang: 'fr-FR', localService: false };

for (const mode of ['turns', 'race', 'vote']) {
  test(`every clue shows on a small phone and on the projector, in ${mode}`, async ({
    people,
    server,
  }) => {
    const teacher = await people.remoteHost('Marta', { classroom: true, mode, ...AIDS });
    await uploadList(server.base, teacher.code, { key: teacher.key, entries: [HEART] });
    const rita = await people.player('Rita', { viewport: { width: 320, height: 568 } });
    const tv = await people.player('TV', PROJECTOR);
    await rita.join(teacher.link);
    await tv.page.goto(`${teacher.link}/screen`);
    await teacher.send({ type: 'start' });

    for (const viewer of [rita, tv]) {
      await expect(viewer.word).toHaveText(/^\(\s*l\s*e\s*\)\s*c(\s*_){4}$/, {
        useInnerText: true,
      });
      await expect(viewer.text('❤️')).toBeVisible();
      await expect(viewer.text('Hint: heart')).toBeVisible();
    }
    await expect(rita.key('z')).toBeInViewport({ ratio: 1 });
    await expectLegible(tv.page);
    await rita.key('l').click();
    await expect(rita.key('l')).toHaveAccessibleName('l, not in the word');
    await expect(rita.page.getByRole('img', { name: 'Balloons: 1 of 10 popped' })).toBeVisible();
    await rita.guessWord('coeur');
    await expect(tv.word).toHaveAccessibleName(/^The word was \(le\) cœur/);
  });
}

test('the teacher dictates the word, and pupils with a local voice hear it at the reveal', async ({
  people,
}) => {
  const [teacher, rita, theo] = await Promise.all(
    ['Marta', 'Rita', 'Theo'].map((name) => people.player(name)),
  );
  await giveVoices(teacher, [REMOTE, LOCAL]);
  await giveVoices(rita, [LOCAL]);
  await giveVoices(theo, [REMOTE, { ...LOCAL, lang: 'en-GB' }]);
  const link = await teacher.create();
  await teacher.openSettings();
  await teacher.choose('Way to play', 'A class');
  const otherLanguage = teacher.page.getByRole('combobox', { name: 'Other…' });
  await otherLanguage.selectOption('Français');
  await expect(otherLanguage).toHaveValue('fr');
  await teacher.choose('Lives', '8');
  await rita.join(link);
  await theo.join(link);
  await teacher.start();
  await teacher.setWord('(le) CŒUR');

  await teacher.button('Hear it').click();
  expect(await teacher.page.evaluate('said')).toEqual(['local: le cœur']);
  await expect(rita.text('8 errors left').first()).toBeVisible();
  await expect(rita.button('Hear it')).toHaveCount(0);

  for (const pupil of [rita, theo]) await pupil.guessWord('coeur');
  await rita.button('Hear it').click();
  expect(await rita.page.evaluate('said')).toEqual(['local: le cœur']);
  await expectAccessible(rita.page);
  await expect(theo.word).toHaveAccessibleName(/^The word was/);
  await expect(theo.button('Hear it')).toHaveCount(0);
});
