import type { Difficulty, Guess, Language, Random } from '@forca/engine';
import { commonLetter } from './common-letter.ts';
import { FULL_SCHOOLING, loadSolver, type Schooling } from './knowledge.ts';
import type { Question } from './question.ts';

interface Level extends Schooling {
  /** The share of moves made on a whim, without a look at the board. */
  whim: number;
}

const LEVELS: Record<Difficulty, Level> = {
  easy: { commonWords: 1500, bank: ['easy'], headwords: false, memory: 1, whim: 0.5 },
  medium: { commonWords: 12_000, bank: ['easy', 'medium'], headwords: false, memory: 2, whim: 0.2 },
  hard: { ...FULL_SCHOOLING, whim: 0 },
};

export type Bot = (question: Question, random: Random) => Guess;

export async function loadBot(language: Language, level: Difficulty): Promise<Bot> {
  const { whim, ...schooling } = LEVELS[level];
  const solver = await loadSolver(language, schooling);
  return (question, random) =>
    random() < whim ? commonLetter(question, random) : solver.guess(question);
}
