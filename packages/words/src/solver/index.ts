export { Guesser } from './guesser.ts';
export { loadSolver } from './knowledge.ts';
export { playRound } from './play.ts';
export type { Question } from './question.ts';
