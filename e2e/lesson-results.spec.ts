import { AttemptClient, newSeatKey, TeacherClient } from '../packages/client/src/index.ts';
import { expectAccessible } from './access.ts';
import { downloadFrom } from './download.ts';
import { rowsOf, saveLesson } from './lesson.ts';
import { RemotePlayer } from './remote-player.ts';
import { expect, test } from './room-fixtures.ts';

const MARIA = 'Maria Eduarda dos Santos Oliveira';
const NAMES = ['Ana', 'Caio', MARIA];

/** The teacher's seat in a new room of the lesson. */
async function openRoom(base, access) {
  const seatKey = newSeatKey();
  const room = await new TeacherClient(base, access).startLive({ seatKey, name: 'Prof' });
  return new RemotePlayer(base, room.value.code, 'Prof', seatKey);
}

test('a pupil taps her name and practises a missed word, and a namesake is told apart', async ({
  people,
  server,
}) => {
  const access = await saveLesson(server.base, [{ word: 'uva' }], {}, NAMES);
  const device = await people.player('Ana');
  const { page } = device;
  await page.goto(`l/${access.code}`);
  await device.button('Ana').dblclick();
  await expect(device.headline).toHaveText('Word 1 of 1 · Ana');
  await page.keyboard.type('bcdfgh');
  await device.button('Finish').dblclick();
  await expect(page.getByText('you stayed to the end')).toBeVisible();
  await expectAccessible(page);
  await device.button('Practise 1 word').dblclick();
  await expect(device.headline).toHaveText('Practice 1 of 1 · Ana');
  await page.reload();
  await device.button(/^Continue as Ana/).click();
  await expect(device.headline).toHaveText('Practice 1 of 1 · Ana');
  await page.keyboard.type('uva');
  await device.button('Finish').click();
  await expect(page.getByText('now you have every word')).toBeVisible();
  await device.button('Next pupil').click();

  await device.button('Ana').click();
  await device.button('No, I am someone else').click();
  await device.button('My name is not here').click();
  await page.getByLabel('Your name').fill('ana');
  await device.button('Start').click();
  await device.button('No, I am someone else').click();
  await expect(page.getByRole('alert')).toHaveText(/Add your surname/);
  await page.getByLabel('Your name').fill('Ana Beatriz dos Santos Oliveira');
  await device.button('Start').click();
  await expect(device.headline).toContainText('Ana Beatriz');

  expect((await new TeacherClient(server.base, access).report()).value.pupils).toMatchObject([
    { name: 'Ana', played: 1, solved: 0, practice: { played: 1, solved: 1, errors: 0 } },
    { name: 'Ana Beatriz dos Santos Oliveira', played: 0 },
  ]);
});

test('in a live room a taken name is refused, a full one is tapped, and the bell fails nobody', async ({
  people,
  server,
}) => {
  const access = await saveLesson(server.base, [{ word: 'uva' }], {}, NAMES);
  const host = await openRoom(server.base, access);
  const pupil = await people.player(MARIA, { viewport: { width: 320, height: 568 } });
  const { page } = pupil;
  await page.goto(host.link);
  await expect(pupil.button('Ana')).toBeVisible();
  await people.remoteGuest('Ana', host.link);
  await pupil.button('Ana').click();
  await expect(page.getByText(/Ana is already in the room/).first()).toBeVisible();
  await pupil.button('My name is not here').click();
  await page.getByLabel('Your name').fill('ANA');
  await pupil.button('Join the room').click();
  await expect(page.getByRole('alert')).toHaveText(/Add your surname/);
  await pupil.button('Back to the names').click();
  await expectAccessible(page);
  await pupil.button(MARIA).dblclick();
  await host.until(({ order }) => order.length === 3);

  await host.send({ type: 'start' });
  await pupil.key('X').click();
  await host.send({ type: 'endGame' });
  await expect(pupil.text('The game ended first, so it does not count')).toBeVisible();
  expect(await page.evaluate(() => document.body.scrollWidth)).toBeLessThanOrEqual(320);
  host.client.close();
});

test('two pupils of one name keep their own rows, whichever joins a second game first', async ({
  people,
  server,
}) => {
  const access = await saveLesson(server.base, [{ word: 'uva' }]);
  const first = await openRoom(server.base, access);
  for (const name of ['Ana', 'Ana Lima', 'Anabela']) await people.remoteGuest(name, first.link);
  await first.send({ type: 'start' });
  await first.until(({ phase }) => phase === 'guessing');
  for (const type of ['endRound', 'next']) await first.send({ type });
  await new TeacherClient(server.base, access).report();
  first.client.close();

  const second = await openRoom(server.base, access);
  const pupil = await people.player('ana');
  const { page } = pupil;
  async function type(name) {
    await page.getByLabel('Your name').fill(name);
    await pupil.button('Join the room').click();
  }
  await page.goto(second.link);
  await type('ana');
  await expect(page.getByRole('heading', { name: /played this lesson before/ })).toBeFocused();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText(['Ana', 'Ana Lima']);
  await pupil.button('My name is not here').click();
  await type('Ana');
  await expect(page.getByRole('alert')).toHaveText(/Add your surname/);
  await pupil.button('Back to the names').click();
  await pupil.button('Ana Lima').click();
  await second.until(({ players }) => players.s2?.name === 'Ana Lima');
  second.client.close();
});

test('a teacher filters the report, merges two rows and deletes one attempt', async ({
  people,
  server,
}) => {
  const access = await saveLesson(server.base, [{ word: 'uva' }], {}, NAMES);
  for (const guesses of ['bcdfgh', 'uva']) {
    const pupil = { code: access.code, key: newSeatKey() };
    const attempt = new AttemptClient(server.base, pupil, { onView() {}, onRetrying() {} });
    await attempt.open('Aninha');
    for (const letter of guesses) await attempt.send({ type: 'guessLetter', letter });
  }
  const host = await openRoom(server.base, access);
  const ana = await people.remoteGuest('Ana', host.link);
  await people.remoteGuest('Caio', host.link);
  await host.send({ type: 'start' });
  await ana.guess('uva');
  await host.send({ type: 'endRound' });
  host.client.close();

  const teacher = await people.player('Teacher');
  const { page } = teacher;
  const rows = rowsOf(page, 'By pupil');
  await page.goto(`l/${access.code}/results#${access.key}`);
  await expect(rows).toHaveText([
    /Ana\s*100%/,
    /Aninha\s*0%.*Finished\s*1 of 1/,
    /Homework.*0%/,
    /Homework.*100%.*counted as practice/,
    /Caio\s*Present/,
  ]);
  await expect(page.getByText(`with no results: ${MARIA}`)).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('Live', { exact: true }).check();
  await expect(rows).toHaveText([/Ana/, /Caio/]);
  const sheet = await downloadFrom(teacher.button('CSV of each attempt'));
  expect(sheet.toString('utf16le').match(/Ana|Aninha|Caio/g)).toEqual(['Ana', 'Caio']);
  await page.getByLabel('Everything').check();
  await page.getByLabel('To', { exact: true }).fill('2020-01-31');
  await expect(page.getByText('No results match this filter.')).toBeVisible();
  await teacher.button('Any date').click();

  await teacher.button('Rename Aninha').dblclick();
  await page.getByLabel('Name', { exact: true }).fill('ana');
  await expect(page.getByText('will be merged with those of Ana')).toBeVisible();
  await teacher.button('Merge').click();
  await expect(rows.first()).toHaveText(/Ana\s*50% 1 of 2/);
  await teacher
    .button(/^Delete a result of Ana: Homework/)
    .first()
    .click();
  await teacher.button('Delete for good').click();
  await expect(rows).toHaveText([/Ana\s*100% 2 of 2/, /Caio/]);

  await teacher.button('Delete the results of Caio').click();
  await teacher.button('Delete for good').click();
  await ana.until(({ order, phase }) => order.length === 2 && phase === 'reveal');
});

test('ß is never written as SS, at the end of a game or in the report', async ({
  people,
  server,
}) => {
  const access = await saveLesson(server.base, [{ word: 'Fuß' }], {
    language: 'de',
    mode: 'turns',
  });
  const host = await openRoom(server.base, access);
  const pupil = await people.remoteGuest('Jürgen', host.link);
  await host.send({ type: 'start' });
  await pupil.guess('fuß');
  await host.send({ type: 'next' });
  const { page } = await people.player('Teacher');
  await page.goto(`${host.link}/screen`);
  await expect(page.getByText('Fuß')).toHaveText('Fuß', { useInnerText: true });
  host.client.close();

  const other = await saveLesson(server.base, [{ word: 'Fluss' }], { language: 'de' });
  const atHome = { code: other.code, key: newSeatKey() };
  const attempt = new AttemptClient(server.base, atHome, { onView() {}, onRetrying() {} });
  await attempt.open('Jürgen');
  for (const word of ['ß', 'fluss']) await attempt.send({ type: 'guessWord', word });
  await page.goto(`l/${other.code}/results#${other.key}`);
  await expect(rowsOf(page, 'By word')).toContainText('ß (1)');
});

test('the teacher clears the attempts that nobody played', async ({ people, server }) => {
  const access = await saveLesson(server.base, [{ word: 'uva' }]);
  for (const name of ['Ana', 'Nobody', 'No one']) {
    const listener = { onView() {}, onRetrying() {} };
    const attempt = new AttemptClient(server.base, { ...access, key: newSeatKey() }, listener);
    await attempt.open(name);
    if (name === 'Ana') await attempt.send({ type: 'guessLetter', letter: 'u' });
    attempt.close();
  }
  const teacher = await people.player('Prof');
  const { page } = teacher;
  await page.goto(`l/${access.code}/results#${access.key}`);
  await expect(page.getByText('2 homework attempts have no guess yet.')).toBeVisible();
  await teacher.button('Clear unplayed attempts').click();
  await teacher.button('Delete for good').click();
  await expect(page.getByText('1 pupil · 1 homework attempt')).toBeVisible();
  await expect(teacher.button('Clear unplayed attempts')).toBeHidden();
});
