// The least that a shared Hangman needs, for the peers: no store, timers, presence or history.

const WORDS = ['elephant', 'umbrella', 'giraffe', 'mountain', 'carpenter', 'violin', 'pineapple'];
const MAX_ERRORS = 6;
const LETTER_POINTS = 5;

export interface Board {
  round: number;
  /** The word, with `_` for each hidden letter. */
  cells: string;
  tried: string;
  errors: number;
}

export interface Dealt {
  word: string;
  board: Board;
}

export function deal(round: number): Dealt {
  const word = WORDS[Math.floor(Math.random() * WORDS.length)] ?? '';
  return { word, board: { round, cells: '_'.repeat(word.length), tried: '', errors: 0 } };
}

/** Undefined for a guess that is not allowed. A round's last guess also deals the next word. */
export function play(
  { word, board }: Dealt,
  letter: unknown,
): (Dealt & { points: number }) | undefined {
  if (typeof letter !== 'string' || !/^[a-z]$/.test(letter) || board.tried.includes(letter)) return;
  const tried = board.tried + letter;
  const cells = [...word].map((cell) => (tried.includes(cell) ? cell : '_')).join('');
  const hit = word.includes(letter);
  const errors = board.errors + (hit ? 0 : 1);
  const points = hit ? LETTER_POINTS : 0;
  if (cells === word || errors === MAX_ERRORS) return { ...deal(board.round + 1), points };
  return { word, board: { round: board.round, cells, tried, errors }, points };
}
