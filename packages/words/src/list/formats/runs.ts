import { LIMITS, type Language } from '@forca/engine';
import { isSureHeader } from '../columns/header.ts';
import { headerName } from '../columns/header-names.ts';
import { withoutMarker } from '../entries/decoration.ts';
import { isConnective } from '../known-names.ts';
import { addRow, cleanCell, countWords, type Row, type Table, type Warn } from '../table.ts';
import { Unreadable, type SourceLine } from '../word-list.ts';
import { cutAt, cutsOf, DELIMITERS, itemsOf, SAMPLE_LINES, type Cut } from './separator.ts';

const NUMBERED = /(?:^|\s)(\d{1,4})(?:[.)]| ?-)\s{0,8}(?=\p{L})/gu;
const LAST_TWO = /^(\S+) (?:e|y|and) (\S+)$/;
const LONGEST_PHRASE_WORDS = 4;

/** Columns copied from a PDF run together: `1. gato 3. pato` above `2. cão 4. vaca`. */
export function oneNumberEach(lines: SourceLine[]): SourceLine[] {
  const pieces: (SourceLine & { number?: number })[] = [];
  for (const { line, text } of lines) {
    const marks = /^\d/.test(text) ? [...text.matchAll(NUMBERED)] : [];
    if (pieces.length + marks.length > LIMITS.listRows) return lines;
    if (marks[0]?.index !== 0) pieces.push({ line, text });
    else {
      marks.forEach(({ index, 1: number }, at) => {
        pieces.push({
          line,
          text: text.slice(index, marks[at + 1]?.index).trimStart(),
          number: Number(number),
        });
      });
    }
  }
  const numbers = pieces.flatMap(({ number }) => number ?? []).sort((a, b) => a - b);
  const counts = numbers.every((number, index) => number === (numbers[0] ?? 0) + index);
  return counts && pieces.length > lines.length ? pieces : lines;
}

/** Quizlet can put every card on one line: `gato,mia;cão,late`, or with any two separators. */
export function cardsOf({ line, text }: SourceLine): SourceLine[] | undefined {
  const cuts = boundedCuts(text);
  const [inner, ...outers] = new Set(cuts.map(({ separator }) => separator));
  for (const outer of outers.slice(0, 8)) {
    const cards = cutAt(
      text,
      cuts.filter(({ separator }) => separator === outer),
    ).filter((card) => card.trim());
    const whole = cards.filter((card) => [...cutsOf(card)].some((cut) => cut.separator === inner));
    if (cards.length > 1 && whole.length >= cards.length * 0.8) {
      return cards.map((card) => ({ line, text: card }));
    }
  }
  return undefined;
}

/** Words that run on in one line, perhaps under a title, or in lines too long to be rows. */
export function runOfWords(lines: SourceLine[], language: Language, warn: Warn): Table | undefined {
  const last = withoutMarker(lines.at(-1)?.text ?? '');
  const [first] = cutsOf(last);
  if (!first) return spacedWords(lines, warn);
  const { separator } = first;
  const split = (text: string): string[] =>
    DELIMITERS.includes(separator)
      ? itemsOf(text, separator)
      : cutAt(
          text,
          boundedCuts(text).filter((cut) => cut.separator === separator),
        );
  const items = split(last);
  if (items.length > LIMITS.listRows) throw new Unreadable('too-many-entries');

  const alone =
    lines.length === 1 || (lines.length === 2 && split(lines[0]?.text ?? '').length < 2);
  const pair = separator === ',' ? LAST_TWO.exec(items.at(-1) ?? '') : null;
  const cells = (pair ? items.slice(0, -1).concat(pair.slice(1)) : items)
    .slice(0, SAMPLE_LINES)
    .map(cleanCell);
  const brief = cells.filter((cell) => countWords(cell) <= 2).length > cells.length / 2;
  const endless = lines.some(
    ({ text }) => text.length > LIMITS.listColumns && split(text).length > LIMITS.listColumns,
  );
  const short = cells.length < 3 && (lines.length > 1 || !/^[,;|]$/.test(separator));
  const isHeader =
    isSureHeader(cells, language) && cells.every((cell) => headerName(cell, language));
  if (!endless && (!alone || !brief || short || isHeader)) return undefined;

  const rows: Row[] = [];
  lines.forEach(({ line, text }, index) => {
    const words = split(text);
    if (pair && index === lines.length - 1) words.splice(-1, 1, ...pair.slice(1));
    for (const word of words) addRow(rows, { line, cells: [word] });
  });
  if (pair || lines.length > 1 || rows.length < 3) warn({ code: 'every-cell' });
  return { rows, paired: true, mayBePhrases: pair !== null || rows.length < 3 };
}

/** A grid of words loses its columns when it is copied, and only spaces are left. */
function spacedWords(lines: SourceLine[], warn: Warn): Table | undefined {
  const isGrid = lines.every(({ text }) => hasNoPhrase(text));
  if (!isGrid) return undefined;
  if (lines.every(({ text }) => countWords(text) <= LONGEST_PHRASE_WORDS)) {
    if (lines.length > 1) warn({ code: 'maybe-several', line: lines[0]?.line });
    return undefined;
  }
  const rows: Row[] = [];
  for (const { line, text } of lines) {
    for (const word of text.split(' ')) addRow(rows, { line, cells: [word] });
  }
  warn({ code: 'every-cell' });
  return { rows, paired: true, mayBePhrases: true };
}

/** A line without short or connecting words is taken to hold no phrase. */
function hasNoPhrase(text: string): boolean {
  const words = text.split(' ', SAMPLE_LINES);
  return (
    words.length > 2 && words.every((word) => /^[\p{L}-]{3,40}$/u.test(word) && !isConnective(word))
  );
}

function boundedCuts(text: string): Cut[] {
  const cuts: Cut[] = [];
  for (const cut of cutsOf(text)) {
    if (cuts.push(cut) > LIMITS.listRows * 4) throw new Unreadable('too-many-entries');
  }
  return cuts;
}
