import { cellsOf, emptyBoard, judge, type Board, type Guess, type Puzzle } from '@forca/engine';
import type { Question } from './question.ts';

export type Player = (question: Question) => Guess;

/** Plays a round by the engine's rules, from the start or from a board under way. */
export function playRound(puzzle: Puzzle, player: Player, from: Board = emptyBoard()): Board {
  const { language, accents } = puzzle;
  let board = from;
  while (board.status === 'playing') {
    const { tried, triedWords } = board;
    const { text } = player({
      cells: cellsOf(puzzle, board),
      tried,
      triedWords,
      language,
      accents,
    });
    const judgement = judge(puzzle, board, text);
    if (!judgement.ok) throw new Error(`The move "${text}" was refused: ${judgement.code}`);
    board = judgement.value.board;
  }
  return board;
}
