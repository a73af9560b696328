import { expect, test as base } from '@playwright/test';
import { startForca } from '../apps/server/test/process.ts';
import { saveLesson } from './lesson.ts';
import { WebKitWindow } from './webkit-window.ts';

/** WebKitGTK allows no narrower window. */
const PHONE = { width: 450, height: 900 };
const TABLET = { width: 1024, height: 768 };

const windowOf =
  (size: typeof PHONE) =>
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  async ({}, use) => {
    const window = await WebKitWindow.open(size);
    await use(window);
    if (test.info().errors.length > 0) await picture(window, `failed-${size.width}`);
    await window.close();
  };

const test = base.extend<{ phone: WebKitWindow; tablet: WebKitWindow }>({
  phone: windowOf(PHONE),
  tablet: windowOf(TABLET),
});

const picture = (window: WebKitWindow, name: string) =>
  window.screenshot(test.info().outputPath(`${name}.png`));

/** Each round follows the last by itself. */
async function setWord(setter: WebKitWindow, word: string) {
  await setter.sees('You choose the word!');
  await setter.type('Secret word or phrase', word);
  await setter.press('Choose this word');
}

test('two people play a whole game, and wait out a restart of the server', async ({
  tablet: ana,
  phone: bia,
}) => {
  let server = await startForca({});
  await ana.goto(server.base);
  await ana.type('Your name', 'Ana');
  await picture(ana, 'home');
  await ana.press('Create a room');
  await ana.sees('Invite everyone');
  await bia.goto(await ana.url());
  await bia.type('Your name', 'Bia');
  await bia.press('Join the room');
  await ana.sees('Bia');
  await picture(ana, 'lobby');
  await ana.press('Start the game');

  await setWord(ana, 'banana');
  await bia.guess('az');
  await picture(bia, 'guessing');
  await picture(ana, 'watching');

  await bia.run('return navigator.serviceWorker.ready.then(() => true)');
  await server.stop('SIGKILL');
  await bia.reload();
  await bia.sees('It comes back by itself');
  await picture(bia, 'waiting');
  server = await startForca({ port: server.port, data: server.data });
  // WebDriver ends a wait when the page reloads itself, so it is taken up again.
  await expect(() => bia.sees('6 letters: blank, A, blank, A, blank, A')).toPass();
  await bia.guess('nb');

  await setWord(bia, 'cat');
  await ana.guess('cat');
  await setWord(ana, 'fox');
  await bia.guess('abcdeg');
  await setWord(bia, 'dog');
  await ana.guess('dog');
  await bia.sees('Podium');
  await picture(bia, 'podium');
  await server.stop();
});

test('a pupil does homework, and the teacher sees it', async ({ phone: pupil, tablet }) => {
  const server = await startForca({});
  // The same letters solve either word, whichever comes first.
  const entries = [{ word: 'cat' }, { word: 'act' }];
  const { code, key } = await saveLesson(server.base, entries, { language: 'en' });
  await pupil.goto(`${server.base}l/${code}`);
  await pupil.type('Your name', 'Caio');
  await pupil.press('Start');
  await pupil.guess('cz');
  await picture(pupil, 'homework');
  await pupil.guess('at');
  await pupil.press('Next word');
  await pupil.guess('cat');
  await pupil.press('Finish');
  await pupil.sees('You solved 2 of 2');
  await picture(pupil, 'finished');

  await tablet.goto(`${server.base}l/${code}/results#${key}`);
  await tablet.sees('Caio');
  await picture(tablet, 'results');
  await server.stop();
});
