import { generatorOver, type Difficulty, type Random, type Seed } from '@forca/engine';
import type { Question } from './question.ts';

/** One move asked of the worker. */
export interface Job {
  question: Question;
  level: Difficulty;
  seed: Seed;
}

/** The generator's first numbers still resemble its seed. */
const WARM_UP = 12;

/** A generator of the move's own, so that one seed can serve a whole round. */
export function randomFor({ question, seed: [a, b, c, counter] }: Job): Random {
  const moves = question.tried.length + question.triedWords.length;
  const random = generatorOver([(a + moves) >>> 0, b, c, counter]);
  for (let skipped = 0; skipped < WARM_UP; skipped++) random();
  return random;
}
