import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GameController } from './game-controller.ts';
import { parseSave } from './parse-save.ts';

// These files came from a browser. Every later version must still open them as they are.
function open(name) {
  const text = readFileSync(new URL(`../../test/fixtures/${name}`, import.meta.url), 'utf8');
  return new GameController({ save: parseSave(text).value });
}

it('opens a browser save of version 1, with its game in progress', () => {
  const controller = open('solo-browser-v1.json');
  expect(controller.history).toMatchObject([
    { word: 'gato', result: 'won', score: 38 },
    { word: 'pão', result: 'lost', errors: 6 },
  ]);
  expect(controller.resume()).toMatchObject({ masked: '_ a _ a _ _ _ _ _ _', errors: 1, score: 5 });
});

it('opens an export of version 1', () => {
  const controller = open('solo-export-v1.json');
  expect(controller.history).toMatchObject([
    { kind: 'daily', day: '2026-03-09', hintBought: false },
    { kind: 'drawn', hintBought: true },
  ]);
  expect(controller.stats).toMatchObject({ played: 2, streak: 2 });
});
