import { describe, expect, it } from 'vitest';
import { generatorOver } from '../random.ts';
import { GameController } from './game-controller.ts';
import { parseSave } from './parse-save.ts';

const FORTY = [...'abcdefgh'].flatMap((first) => [...'vwxyz'].map((last) => first + last));

let minutes = 0;
const now = () => new Date(Date.UTC(2026, 2, 8, 12, 0, minutes++));
const exported = (controller) => parseSave(JSON.stringify(controller.save())).value;
const win = (match) => match.guess(match.puzzle.word);
const lose = (match) => [...'jkqwyz'].forEach((letter) => match.guess(letter));

describe('drawing', () => {
  it('plays a 40-word category 40 times with no repeats, lap after lap, across saves', () => {
    const random = generatorOver([1, 2, 3, 4]);
    let save;
    const words = Array.from({ length: 120 }, () => {
      const controller = new GameController({ words: FORTY, random, save });
      const { word } = controller.start().puzzle;
      if (save) controller.merge(save);
      save = exported(controller);
      return word;
    });
    for (const from of [0, 40, 80]) expect(words.slice(from, from + 40).sort()).toEqual(FORTY);
    expect(words.filter((word, at) => word === words[at - 1])).toEqual([]);
  });

  it('takes entries, defaults and options for one match', () => {
    const words = [{ word: 'año', hint: 'Doce meses', category: 'Tiempo' }];
    const controller = new GameController({ words, language: 'es', rules: 'arcade' });
    expect(controller.start()).toMatchObject({ category: 'Tiempo', hasHint: true });
    const { puzzle } = controller.start({ word: 'sol', rules: 'classic', language: undefined });
    expect(puzzle).toMatchObject({ word: 'sol', rules: 'classic', language: 'es' });
  });

  it('keeps the game in progress when the next cannot start', () => {
    const controller = new GameController();
    controller.start({ word: 'gato' });
    expect(() => controller.start()).toThrow('no words');
    expect(() => controller.start({ word: 'a@b' })).toThrow('"@"');
    expect(controller.unfinished).toHaveLength(1);
  });
});

describe('history', () => {
  it('records finished games, and not those dropped before any error', () => {
    const controller = new GameController({ words: ['gato'], now });
    for (const play of [win, win, lose, () => {}, win]) play(controller.start());
    expect(controller.history.map(({ result }) => result)).toEqual(['won', 'won', 'lost', 'won']);
    expect(controller.history[0]).toMatchObject({ word: 'gato', score: 38, errors: 0 });
    expect(controller.unfinished).toEqual([]);
    expect(controller.stats).toEqual({
      played: 4,
      won: 3,
      winRate: 0.75,
      totalScore: 114,
      streak: 1,
      bestStreak: 2,
      gamesByErrors: [3, 0, 0, 0, 0, 0, 1],
    });
  });

  it.each([
    ['a new word', (controller) => controller.start()],
    ['the daily word', (controller) => controller.startDaily()],
    ['abandon', (controller) => controller.abandon(controller.current.id)],
  ])('counts a game with an error as lost when %s drops it', (_, drop) => {
    const controller = new GameController({ words: ['gato'], now });
    win(controller.start());
    controller.start().guess('q');
    const older = exported(controller);
    drop(controller);
    controller.merge(older);
    expect(exported(controller).history).toMatchObject([
      { result: 'won' },
      { word: 'gato', result: 'lost', dropped: true, errors: 1 },
    ]);
    expect(controller.stats).toMatchObject({
      streak: 0,
      bestStreak: 1,
      winRate: 0.5,
      gamesByErrors: [1, 0, 0, 0, 0, 0, 0],
    });
  });

  it('is the same, with its streak, after an export is imported elsewhere, even twice', () => {
    const here = new GameController({ words: ['gato'], random: () => 0 });
    for (const play of [win, lose, win, win]) play(here.start());
    const there = new GameController();
    there.merge(exported(here));
    there.merge(exported(here));
    expect(there.history).toEqual(here.history);
    expect(there.stats.streak).toBe(2);
  });

  it('interleaves the games of two tabs by date', () => {
    const [one, other] = [new GameController({ now }), new GameController({ now })];
    win(one.start({ word: 'um' }));
    win(other.start({ word: 'dois' }));
    win(one.start({ word: 'três' }));
    other.merge(exported(one));
    expect(other.history.map(({ word }) => word)).toEqual(['um', 'dois', 'três']);
  });
});

describe('an unfinished game', () => {
  function twoTabs() {
    const one = new GameController({ words: FORTY, now });
    one.start({ word: 'gato' }).guess('a');
    return [one, new GameController({ words: FORTY, now, save: exported(one) })];
  }

  it('resumes from the copy that was played furthest', () => {
    const [one, other] = twoTabs();
    one.current.match.guess('x');
    other.resume();
    other.merge(exported(one));
    expect(other.resume()).toMatchObject({ masked: '_ a _ _', errors: 1, score: 5 });
  });

  it('counts once, by its first ending, when two tabs finish it', () => {
    const [one, other] = twoTabs();
    lose(other.resume());
    win(one.current.match);
    one.merge(exported(other));
    expect(one.history).toMatchObject([{ result: 'lost' }]);
  });

  it('is still saved by the tab that plays on after another has left it', () => {
    const [one, other] = twoTabs();
    other.resume();
    other.start();
    one.merge(exported(other));
    one.current.match.guess('x');
    other.merge(exported(one));
    expect(other.unfinished.map(({ match }) => match.guesses)).toEqual([[], ['a', 'x']]);
  });

  it.each(['n', 'o'])(
    'stays with its tab, and is no loss, when another drops it after %s',
    (key) => {
      const [one] = twoTabs();
      one.current.match.guess(key);
      const [other, third] = [0, 1].map(() => new GameController({ now, save: exported(one) }));
      for (const tab of [other, third]) tab.resume();
      other.start({ word: 'uva' });
      for (const tab of [one, third]) tab.merge(exported(other));
      for (const tab of [one, third]) other.merge(exported(tab));
      expect(other.history).toEqual([]);
      expect(other.unfinished.map(({ match }) => match.guesses)).toEqual([[], ['a', key]]);
    },
  );

  it('counts by its ending in a tab that never heard of the drop', () => {
    const [one, other] = twoTabs();
    other.resume().guess('x');
    other.start();
    win(one.current.match);
    other.merge(exported(one));
    expect(other.history).toMatchObject([{ result: 'won' }]);
  });

  it('waits when it is set aside for another', () => {
    const [one] = twoTabs();
    const { id, match } = one.current;
    match.guess('x');
    one.setAside();
    win(one.start());
    expect(one.resume(id)).toMatchObject({ masked: '_ a _ _', errors: 1 });
  });

  it('is not revived by an older save once it was left', () => {
    const [one, other] = twoTabs();
    win(one.start());
    one.merge(exported(other));
    expect(one.resume()).toBeUndefined();
  });
});

describe('an import', () => {
  const NOTHING = { finished: 0, unfinished: [], differing: 0 };
  const device = () => new GameController({ words: FORTY, now });

  it('leaves a result as it is, and says that the file has another', () => {
    const [there, here] = [device(), device()];
    lose(there.startDaily({ words: ['gato'] }));
    win(here.startDaily({ words: ['gato'] }));
    expect(here.import(exported(there))).toEqual({ ...NOTHING, differing: 1 });
    expect(here.dailyResult().result).toBe('won');
    expect(here.import(exported(here))).toEqual(NOTHING);
  });

  it('reports new games and new moves, once', () => {
    const [there, here] = [device(), device()];
    win(there.start());
    const match = there.start({ word: 'gato' });
    const unfinished = [there.current.id];
    expect(here.import(exported(there))).toEqual({ ...NOTHING, finished: 1, unfinished });
    match.guess('a');
    expect(here.import(exported(there))).toEqual({ ...NOTHING, unfinished });
    there.resume();
    expect(here.import(exported(there))).toEqual(NOTHING);
  });

  it('keeps a game in progress that was dropped on the other device', () => {
    const [there, here] = [device(), device()];
    there.start({ word: 'gato' });
    here.import(exported(there));
    win(there.start());
    here.import(exported(there));
    expect(here.resume().puzzle.word).toBe('gato');
  });
});

describe('the daily game', () => {
  it('is lost as of its last move once its day is over and another game starts', () => {
    let today = new Date(2026, 2, 8, 9);
    const controller = new GameController({ words: FORTY, now: () => today });
    controller.startDaily().guess('q');
    today = new Date(2026, 2, 8, 10);
    win(controller.start());
    today = new Date(2026, 2, 9);
    expect(controller.unfinished).toMatchObject([{ day: '2026-03-08' }]);
    controller.startDaily();
    expect(controller.unfinished).toMatchObject([{ day: '2026-03-09' }]);
    expect(controller.history).toMatchObject([{ day: '2026-03-08', dropped: true }, { errors: 0 }]);
    expect(controller.dailyResult()).toBeUndefined();
  });

  it('is played once also when the clock goes back to a day that was dropped', () => {
    let today = new Date(2026, 2, 8, 23);
    const controller = new GameController({ words: FORTY, now: () => today });
    controller.startDaily();
    today = new Date(2026, 2, 9);
    controller.start();
    today = new Date(2026, 2, 8, 22);
    controller.startDaily().guess('q');
    win(controller.startDaily());
    expect(controller.dailyResult()).toMatchObject({ errors: 1 });
  });

  it('keeps its errors when it is left, and is played once a day in each language', () => {
    let today = new Date(2026, 2, 8, 9);
    const controller = new GameController({ words: FORTY, rules: 'arcade', now: () => today });
    controller.startDaily().guess('q');
    controller.start();
    const match = controller.startDaily();
    expect(match).toMatchObject({ errors: 1, puzzle: { rules: 'classic' } });
    win(match);
    expect(controller.startDaily()).toBeUndefined();
    expect(controller.dailyResult()).toMatchObject({ day: '2026-03-08', errors: 1 });
    expect(controller.dailyResult('en')).toBeUndefined();
    today = new Date(2026, 2, 9);
    expect(controller.startDaily().puzzle.word).not.toBe(match.puzzle.word);
  });

  it('stays as it was begun or finished when the words change', () => {
    const now = () => new Date(2026, 2, 8, 9);
    const before = new GameController({ words: FORTY, now });
    const begun = before.startDaily();
    begun.guess('q');
    const after = new GameController({ words: ['outra'], now, save: before.save() });
    const resumed = after.startDaily();
    expect(resumed).toMatchObject({ errors: 1, puzzle: begun.puzzle });
    win(resumed);
    expect(after.startDaily({ words: ['nova'] })).toBeUndefined();
    expect(after.dailyResult().word).toBe(begun.puzzle.word);
  });
});
