import { RULE_SETS } from '@forca/engine';
import type { GameController, GameRecord, Judgement, Language, Match } from '@forca/engine';
import { boardLines } from '../terminal/board.ts';
import { toned, type Line, type Span } from '../terminal/line.ts';
import { signed } from '../terminal/messages.ts';
import type { PlayMessages } from './messages.ts';
import type { Shelf } from './shelves.ts';

const RECENT_GAMES = 10;

export function menuLines(shelves: readonly Shelf[], width: number, text: PlayMessages): Line[] {
  const nameWidth = Math.max(...shelves.map(({ name }) => name.length)) + 2;
  const columns = Math.min(3, Math.max(1, Math.floor(width / (nameWidth + 5))));
  const rows = Array.from({ length: Math.ceil(shelves.length / columns) }, (): Span[] => []);
  shelves.forEach(({ name }, number) => {
    const indent = ' '.repeat(4 - String(number).length);
    rows[number % rows.length]?.push(indent, toned('accent', `${number} `), name.padEnd(nameWidth));
  });
  return [text.chooseCategory, '', ...rows];
}

export function matchLines(match: Match, text: PlayMessages): Line[] {
  const { puzzle, cells, tried, triedWords, errors, category, hint, score, status } = match;
  const ending = status === 'playing' ? undefined : { word: puzzle.word, won: status === 'won' };
  const face = { board: cells, tried: [...tried], errors };
  return boardLines(
    { ...puzzle, ...face, category, hint, score, wrongWords: triedWords, ending },
    text,
  );
}

export function verdictLine({ verdict, text: guess, points }: Judgement, text: PlayMessages): Line {
  if (verdict === 'almost') return toned('warm', text.almost);
  if (verdict === 'hit') return toned('good', text.hit(guess) + signed(points));
  return toned('bad', text.miss(guess) + signed(points));
}

export function resultLines({ status, puzzle, score }: Match, text: PlayMessages): Line[] {
  return [
    status === 'won' ? toned('good', text.won(puzzle.word)) : toned('bad', text.lost(puzzle.word)),
    toned('strong', text.total(score)),
  ];
}

/** What else may be typed now. */
export function optionsLine(match: Match, text: PlayMessages): Line {
  const forSale = match.status === 'playing' && match.hasHint && match.hint === undefined;
  const hint = forSale ? [text.hintOffer(RULE_SETS[match.puzzle.rules].hint)] : [];
  return toned('faint', [...hint, text.options].join('  '));
}

export function historyLines(
  { history, stats }: GameController,
  language: Language,
  text: PlayMessages,
): Line[] {
  if (history.length === 0) return [text.noHistory];
  const day = new Intl.DateTimeFormat(language, { dateStyle: 'short' });
  const row = ({ date, result, score, word }: GameRecord): Line => [
    `  ${day.format(new Date(date)).padEnd(12)}`,
    toned(result === 'won' ? 'good' : 'bad', text.results[result].padEnd(9)),
    `${String(score).padStart(4)}  ${word}`,
  ];
  return [
    text.record(stats),
    text.streak(stats),
    '',
    ...history.slice(-RECENT_GAMES).reverse().map(row),
  ];
}
