import { describe, expect, test } from 'vitest';
import { Table } from '../../test/table.ts';

const LESSON = { list: { id: 'list-id', size: 2 }, lesson: 'lesson-id' };
const classroom = (settings, guests = ['Bia', 'Caio']) =>
  new Table(guests, { classroom: true, ...settings }, LESSON);
const configure = (table, settings) => table.send('Ana', 'configure', { settings }).view().settings;

describe('a classroom', () => {
  const DEFAULTS = { mode: 'vote', drawing: 'balloons', turnSeconds: 0, ranking: false };

  test('has its own defaults, under whatever was asked for', () => {
    const expected = { ...DEFAULTS, setter: 'list', chat: false, familyFilter: true };
    expect(classroom().view().settings).toMatchObject(expected);
    expect(classroom({ mode: 'race' }).view().settings.mode).toBe('race');
    expect(new Table([], { classroom: true }).view().settings.setter).toBe('bank');
  });

  test('can be switched on and off', () => {
    const table = new Table();
    const { settings } = table.view();
    expect(configure(table, { classroom: true })).toMatchObject(DEFAULTS);
    expect(configure(table, { classroom: false })).toEqual(settings);
    expect(configure(new Table([], {}, LESSON), { classroom: true }).setter).toBe('list');
  });

  test('keeps its lesson, and shows it to nobody', () => {
    const table = classroom();
    expect(table.room.lesson).toBe('lesson-id');
    expect(JSON.stringify(table.view('Ana'))).not.toMatch(/lesson-id|list-id/);
  });

  test.each(['bank', 'list', 'rotate'])('with %s, the host leads and does not play', (setter) => {
    expect(classroom({ setter }, []).answer('Ana', 'start')).toBe('needs-guesser');
    const table = classroom({ setter }).start();
    if (setter === 'rotate') table.set();
    else table.deal('banana');
    expect(table.player('Ana').ranked).toBe(false);
    expect(table.answer('Ana', 'guessLetter', { letter: 'a' })).not.toBe('ok');
  });

  test('never lends the role, and its reveal waits for the host', () => {
    const table = classroom({ turnSeconds: 30 }).start().deal('uva').send('Ana', 'endRound');
    expect([table.drop('Ana').wait(86_400).host, table.phase]).toEqual(['Ana', 'reveal']);
    expect(table.connect('Ana').send('Ana', 'next').phase).toBe('choosing');
  });
});

describe('teams with no phones', () => {
  function withTeams(settings, guests = []) {
    const table = classroom(settings, guests);
    for (const name of ['Red', 'Blue']) table.send('Ana', 'addTeam', { name });
    return table;
  }
  const begin = (table) =>
    table.start().act({ type: 'deal', pool: [{ word: 'banana', hint: 'yellow' }] });
  const forTeam = (table, type, fields) =>
    table.send('Ana', type, { team: table.view('Ana').you.playsFor, ...fields });

  test('switch the room to turns, and keep it there', () => {
    const table = withTeams();
    expect(table.view().settings.mode).toBe('turns');
    expect(table.answer('Ana', 'configure', { settings: { mode: 'race' } })).toBe(
      'teams-need-turns',
    );
    expect(begin(classroom()).answer('Ana', 'addTeam', { name: 'Red' })).toBe('teams-need-turns');
  });

  test('are played by the host, beside a pupil with a phone', () => {
    const table = begin(withTeams({}, ['Bia'])).guess('z');
    expect(table.player('Red')).toMatchObject({ team: true, online: true });
    forTeam(table, 'guessLetter', { letter: 'a' });
    expect(forTeam(table, 'guessWord', { word: 'banana' }).scores).toEqual([0, 0, 5, 31]);
  });

  test.each([
    ['Bia', 's3', 'not-host'],
    ['Ana', 's2', 'unknown-seat'],
    ['Ana', 's4', 'not-your-turn'],
  ])('%s guessing for %s gets %s', (name, team, code) => {
    const table = begin(withTeams({}, ['Bia'])).guess('z');
    expect(table.answer(name, 'guessLetter', { team, letter: 'a' })).toBe(code);
  });

  test("keep the secret and the hint off the host's board, until a team buys the hint", () => {
    const table = begin(withTeams());
    const { you, ...board } = table.view('Ana');
    expect(you).toMatchObject({ sharedScreen: true, word: 'banana', peekHint: 'yellow' });
    expect(JSON.stringify(board)).not.toMatch(/banana|yellow/);
    expect(forTeam(table, 'hint').view('Ana').round.hint).toBe('yellow');
    expect(table.scores).toEqual([0, -5, 0]);
    expect(forTeam(table, 'guessLetter', { letter: 'a' }).view('Ana').round.hint).toBeUndefined();
  });

  test('are present while the host is', () => {
    const table = begin(withTeams({ turnSeconds: 30 })).drop('Ana');
    expect([table.view().paused, table.player('Red').online]).toEqual(['no-guessers', false]);
    expect(table.connect('Ana').view().paused).toBeNull();
    expect(table.wait(3600).view().paused).toBe('no-guessers');
    expect(table.send('Ana', 'back').view().paused).toBeNull();
  });

  test('never set a word', () => {
    const table = new Table([]).send('Ana', 'addTeam', { name: 'Red' }).start().set();
    expect(forTeam(table, 'guessWord', { word: 'banana' }).wait(8).setter).toBe('Ana');
  });
});
