import { expectAccessible } from './access.ts';
import { expectLegible, PROJECTOR } from './big-screen.ts';
import { expect, test } from './room-fixtures.ts';

/** The game's own name is Portuguese for "gallows". */
const HANGING = /forca|gallows|hangman|\bhang|\brope|ahorcado|horca/i;

async function expectGentle({ page }) {
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(HANGING);
  expect(await page.title()).not.toMatch(HANGING);
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', /icon-gentle/);
}

async function openClass(teacher, words: string) {
  const link = await teacher.create();
  await teacher.openSettings();
  await teacher.choose('Way to play', 'A class');
  await teacher.choose('Who chooses the words', 'My list');
  await teacher.choose('Rounds', '1');
  await teacher.page.getByLabel('Write or paste your words').fill(words);
  return link;
}

test('a class of 35 votes, with a projector', async ({ people }) => {
  const teacher = await people.player('Marta');
  const link = await openClass(teacher, 'bee');
  await teacher.button(/^Use \d/).click();
  const pupils = await Promise.all(
    Array.from({ length: 34 }, (_, index) => people.remoteGuest(`Pupil ${index + 1}`, link)),
  );
  const vote = (voters, letter: string) => Promise.all(voters.map((pupil) => pupil.guess(letter)));
  const tv = await people.player('TV', PROJECTOR);
  await tv.page.goto(`${link}/screen`);
  const bars = tv.page.getByRole('region', { name: 'The last vote' }).getByRole('listitem');
  const rita = await people.player('Rita', { viewport: { width: 320, height: 568 } });

  await test.step('the invite, the door and the lobby are gentle', async () => {
    const invite = await teacher.invite();
    const head = (await (await fetch(invite)).text()).split('</head>')[0];
    expect(head).not.toMatch(HANGING);
    expect((await fetch(/og:image" content="([^"]+)/.exec(head)[1])).status).toBe(200);
    await rita.page.goto(invite);
    await rita.button('Make up a nickname').click();
    await expect(rita.page.getByLabel('Your name')).toHaveValue(/^\w+ \w+$/);
    await expectGentle(rita);
    const nickname = await rita.page.getByLabel('Your name').inputValue();
    await rita.button('Join the room').click();
    await expect(tv.roster.first()).toHaveText(nickname);
    await expect(tv.roster).toHaveCount(35);
    await expect(teacher.page.getByRole('heading', { name: 'Players (35)' })).toBeVisible();
    await expectLegible(tv.page);
    for (const viewer of [rita, tv, teacher]) await expectGentle(viewer);
  });

  await test.step('votes can change, and only their number shows until the teacher closes', async () => {
    await teacher.start();
    await rita.key('Q').click();
    await expect(rita.headline).toHaveText('Your vote: Q');
    await rita.key('E').click();
    await expect(rita.key('E')).toHaveAttribute('aria-pressed', 'true');
    await expect(rita.key('Q')).toHaveAttribute('aria-pressed', 'false');
    await vote(pupils.slice(0, 12), 'z');
    await vote(pupils.slice(12, 19), 'e');
    await expect(tv.page.getByText('20 of 35 voted')).toBeVisible();
    await expect(bars).toHaveCount(0);
    await expectAccessible(rita.page);
    await teacher.button('Close the vote').click();
    await expect(bars).toHaveText([/Z\s+12\s+votes/, /E\s+8\s+votes/]);
    await expect(tv.page.getByRole('img', { name: 'Balloons: 1 of 6 popped' })).toBeVisible();
    await expect(rita.headline).toHaveText('Vote for a letter!');
    await expectLegible(tv.page);
    await expectAccessible(tv.page);
    await rita.button('Room menu').click();
    await expect(rita.page.getByText('The host chose this drawing')).toBeVisible();
    for (const viewer of [rita, tv, teacher]) await expectGentle(viewer);
    await rita.button('Close').click();
  });

  await test.step('the one try at the word is private, and pops nothing', async () => {
    await rita.guessWord('cow');
    await expect(rita.page.getByText('It is not COW')).toBeVisible();
    await expect(rita.wordBox).toBeDisabled();
    await pupils[0].guess('bee');
    for (const letter of ['e', 'b']) {
      await vote(pupils.slice(1, 5), letter);
      await rita.key(letter).click();
      await expect(tv.page.getByText('5 of 34 voted')).toBeVisible();
      await expect(tv.page.getByRole('main')).not.toContainText(/cow|bee/i);
      await teacher.button('Close the vote').click();
      await Promise.all(
        pupils.map((pupil) => pupil.until(({ round }) => round.tried.includes(letter))),
      );
    }
    await expect(tv.headline).toHaveText('We got it!');
    await expect(tv.page.getByText('1 player guessed it alone')).toBeVisible();
  });

  await test.step('the teacher moves on, and nobody is ranked', async () => {
    await expect(rita.page.getByText('Waiting for Marta')).toBeVisible();
    await teacher.button('See the results').click();
    await expect(tv.page.getByText('Words solved: 1 of 1')).toBeVisible();
    await expect(tv.page.getByRole('main')).not.toContainText('Pupil');
    await expect(rita.page.getByRole('list', { name: 'The words' })).toContainText('Solved, ');
    await expect(rita.scores).toHaveText([/\(you\)\s+20\s+points/]);
    for (const viewer of [rita, tv]) await expectGentle(viewer);
  });
});

test('a class with no phones spells in teams, and one pupil brings a device', async ({
  people,
}) => {
  const teacher = await people.player('Marta', PROJECTOR);
  const link = await openClass(teacher, 'maçã\tuma fruta');
  await teacher.choose('Language of the words', 'Português');
  await teacher.choose('Accents', 'They count');
  await teacher.choose('Drawing for the room', 'Flower');
  const list = teacher.page.getByLabel('Write or paste your words');
  await expect(list).toHaveCSS('-webkit-text-security', 'disc');
  await expect(teacher.button(/^Use \d/)).toBeEnabled();
  for (const quote of await teacher.page.getByText('maçã').all()) {
    await expect(quote).toHaveCSS('-webkit-text-security', 'disc');
  }
  await teacher.button(/peek/i).hover();
  await teacher.page.mouse.down();
  await expect(list).toHaveCSS('-webkit-text-security', 'none');
  await teacher.page.mouse.up();
  await teacher.button(/^Use \d/).click();
  await teacher.page.getByLabel('Team name').fill('Owls');
  await teacher.button('Add team').click();
  await expect(teacher.roster).toHaveCount(2);
  await teacher.button('Add team').click();
  await expect(teacher.roster).toHaveText([/Marta/, /Owls/, /Team 2/]);
  const rita = await people.player('Rita', { viewport: { width: 320, height: 568 } });
  await rita.join(link);
  await teacher.start();

  await expect(teacher.headline).toHaveText('Owls’ turn');
  await teacher.guess('A');
  await expect(teacher.word).toHaveAccessibleName('4 letters: blank, A, blank, blank');
  await expect(teacher.headline).toHaveText('Team 2’s turn');
  await teacher.guess('Z');
  await expect(teacher.headline).toHaveText('Rita’s turn');
  await expect(teacher.key('M')).toBeDisabled();
  await expect(teacher.page.getByRole('img', { name: /^Flower: 1 of 6/ })).toBeVisible();
  await expect(teacher.key('Ü')).toBeInViewport({ ratio: 1 });
  expect(await teacher.page.content()).not.toContain('maçã');
  await teacher.button(/peek/i).hover();
  await teacher.page.mouse.down();
  await expect(teacher.page.getByText('maçã').first()).toBeVisible();
  await teacher.page.mouse.up();
  await expect(teacher.page.getByRole('main').getByText(/maçã|uma fruta/)).toHaveCount(0);
  await expectAccessible(teacher.page);

  for (const part of [rita.page.getByRole('img', { name: /^Flower/ }), rita.word, rita.key('Ü')]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await rita.guessWord('maca');
  await expect(teacher.feed.first()).toContainText('Almost: check the accent');
  await expect(teacher.headline).toHaveText('Owls’ turn');
  await teacher.key('C').click();
  await expect(rita.key('C')).toHaveAccessibleName('C, almost: check the accent');
  await teacher.guess('Q');
  await rita.guess('X');
  await expect(teacher.headline).toHaveText('Owls’ turn');
  await teacher.guessWord('maçã');
  await expect(rita.headline).toHaveText('Owls got it!');
  await teacher.expectScore('Owls', 5 + 3 * 7 + 10);
  await expect(teacher.scores).toHaveCount(2);
});

test('nicknames are made up in Portuguese too', async ({ people }) => {
  const teacher = await people.remoteHost('Marta', { classroom: true });
  const pupil = await people.player('Rita', { locale: 'pt-BR' });
  await pupil.page.goto(teacher.link);
  await pupil.button(/apelido/).click();
  await expect(pupil.page.getByRole('textbox')).toHaveValue(/^\p{L}+ \p{L}+$/u);
});
