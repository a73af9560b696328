import { expect, it } from 'vitest';
import { GameController } from './game-controller.ts';
import { parseSave } from './parse-save.ts';

const controller = new GameController({ words: [{ word: 'gato', hint: 'Mia', category: 'Casa' }] });
controller.startDaily().guess('gato');
controller.start().guess('a');
const json = JSON.stringify(controller.save());

it('reads back what was saved, also behind a byte order mark', () => {
  expect(parseSave(`\uFEFF${json}`)).toStrictEqual({ ok: true, value: controller.save() });
});

it('reads a save from before a language was added', () => {
  const save = JSON.parse(json);
  delete save.drawn.es;
  expect(parseSave(JSON.stringify(save))).toStrictEqual({ ok: true, value: controller.save() });
});

it.each([
  ['', 'damaged-save'],
  [json.slice(0, -20), 'damaged-save'],
  ['null', 'foreign-save'],
  ['{"version":9}', 'foreign-save'],
  ['{"format":"forca-solo","version":2,"history":"of another shape"}', 'newer-save'],
])('refuses file %# with its cause', (text, code) => {
  expect(parseSave(text)).toEqual({ ok: false, code });
});

it.each([
  ['save.version', (save) => (save.version = '1')],
  ['save.history', (save) => delete save.history],
  ['save.history[0]', (save) => (save.history[0].word = '<b>')],
  ['save.history[0].score', (save) => (save.history[0].score = '38')],
  ['save.history[0].errors', (save) => (save.history[0].errors = 7)],
  ['save.history[0].date', (save) => (save.history[0].date = 'today')],
  ['save.history[0].day', (save) => (save.history[0].day = '2026-02-30')],
  ['save.unfinished[0].match', (save) => save.unfinished[0].match.guesses.push('a')],
  ['save.unfinished[0].match', (save) => save.unfinished[0].match.guesses.push('gato')],
  ['save.drawn.es', (save) => (save.drawn.es = null)],
])('names the damage at %s', (detail, damage) => {
  const save = JSON.parse(json);
  damage(save);
  expect(parseSave(JSON.stringify(save))).toEqual({ ok: false, code: 'damaged-save', detail });
});
