import { alphabetOf, fold, maskedOf, MAX_ERRORS } from '@forca/engine';
import type { DrawingName, Face, Puzzle } from '@forca/engine';
import { draw } from './drawings.ts';
import { GLUE, toned, type Line, type Span, type Tone } from './line.ts';
import type { BoardMessages } from './messages.ts';

export interface BoardPicture extends Face, Pick<Puzzle, 'language' | 'accents'> {
  drawing?: DrawingName | undefined;
  category?: string | undefined;
  hint?: string | undefined;
  score?: number | undefined;
  wrongWords: string[];
  /** Once the round is over. */
  ending?: { word: string; won: boolean } | undefined;
}

/** The one board of solo play and of rooms. */
export function boardLines(picture: BoardPicture, text: BoardMessages): Line[] {
  const { errors, category, hint, score, wrongWords } = picture;
  const beside: Span[][] = [
    [],
    category === undefined ? [] : labelled(text.category, category),
    labelled(text.errorsLeft, String(MAX_ERRORS - errors)),
    score === undefined ? [] : labelled(text.score, String(score)),
  ];
  const below: Span[][] = [
    picture.tried.length > 0 ? [`${text.tried}:`, ...triedLetters(picture)] : [],
    wrongWords.length > 0 ? labelled(text.wrongWords, wrongWords.join(', ')) : [],
    hint === undefined ? [] : labelled(text.hint, hint),
  ].filter((line) => line.length > 0);
  return [
    ...draw(picture.drawing ?? 'gallows', errors).map((row, y) => [
      '  ',
      ...row,
      '  ',
      ...(beside[y] ?? []),
    ]),
    '',
    ['  ', word(picture)],
    ...(below.length > 0 ? ['', ...below] : []),
  ];
}

function labelled(label: string, value: string): Span[] {
  return [`${label}: `, toned('strong', value)];
}

/** A long phrase wraps between its words. */
function word({ board, ending }: BoardPicture): Span {
  const tone: Tone = ending ? (ending.won ? 'good' : 'bad') : 'strong';
  const masked = maskedOf(ending ? [...ending.word] : board);
  return toned(tone, masked.replace(/(?<=\S) (?=\S)/g, GLUE));
}

/** A miss is in brackets as well as red, for those who see no colour. */
function triedLetters({ board, tried, language, accents }: BoardPicture): Span[] {
  const found = fold(board.join(''), alphabetOf(language, accents));
  return tried.flatMap((key) => [
    ' ',
    found.includes(key) ? toned('good', key) : toned('bad', `[${key}]`),
  ]);
}
