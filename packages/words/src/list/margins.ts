import { bareWord } from './decoration.ts';
import { headingOf } from './headings.ts';
import { commonest, countWords, filledCells, textOf, type Row, type Warn } from './table.ts';
import { isKnownCategory, isLabel, isNote, isTitle } from './vocabulary.ts';

/** The most lines that a block of titles or footers may have. */
const MARGIN_ROWS = 4;

/** Drops titles, footers and the notes between pages. Below a header there are no more titles. */
export function withoutMargins(rows: Row[], belowHeader: boolean, warn: Warn): Row[] {
  const start = belowHeader
    ? 0
    : Math.max(margin(rows, isTitleRow).length, letterhead(rows), aboveCategories(rows));
  const end = rows.length - margin(rows.slice(start).reverse(), isFooterRow).length;
  return rows.filter((row, index) => {
    const kept = index >= start && index < end && !isNoteRow(row);
    if (!kept) warn({ code: 'title-guess', line: row.line, detail: textOf(row) });
    return kept;
  });
}

/** How many rows a worksheet's heading takes: the school's name, down to `Nome: ____`. */
function letterhead(rows: Row[]): number {
  const top = rows.slice(0, MARGIN_ROWS * 2);
  const end = top.findIndex(
    (row) =>
      !isNoteRow(row) &&
      !isTitleRow(row) &&
      (filledCells(row).length > 1 || countWords(textOf(row)) < 3),
  );
  return top.slice(0, end < 0 ? 0 : end).findLastIndex(isNoteRow) + 1;
}

/** How many lone cells stand above a row such as `frutas, animais, países`. */
function aboveCategories(rows: Row[]): number {
  const top = rows.slice(0, MARGIN_ROWS).map(filledCells);
  const first = top.findIndex((cells) => cells.length > 1);
  return top[first]?.every(isKnownCategory) ? first : 0;
}

/** A phrase above single words, or a lone cell above full rows, may be their title. */
export function doubtFirstLine([top, ...rest]: Row[], warn: Warn): void {
  if (!top || rest.length < 3 || filledCells(top).length > 1) return;
  const wordsOf = (row: Row): number => countWords(bareWord(filledCells(row)[0] ?? ''));
  const unlike = (row: Row): boolean =>
    filledCells(row).length > 1 || (wordsOf(top) > 1 && wordsOf(row) === 1);
  if (rest.filter(unlike).length >= rest.length * 0.9) {
    warn({ code: 'maybe-header', line: top.line, detail: textOf(top) });
  }
}

/** The leading rows that are about the list. A blank line after them is a sign of that. */
function margin(rows: Row[], speaksOfList: (row: Row) => boolean): Row[] {
  const gaps = rows.flatMap((row, index) =>
    Math.abs(row.line - (rows[index - 1] ?? row).line) > 1 ? [index] : [],
  );
  const [gap = 0] = gaps;
  const rest = rows.slice(gap);
  const apart = gap <= MARGIN_ROWS && rest.length > gap && gaps.length <= rest.length / 2 + 0.5;
  const usualCells = commonest(rest.map((row) => filledCells(row).length)) ?? 1;
  const usualWords = commonest(rest.map((row) => countWords(filledCells(row)[0] ?? ''))) ?? 1;
  const isUnlikeRest = (row: Row): boolean => {
    const [first = '', ...others] = filledCells(row);
    if (headingOf(first) && isKnownCategory(first)) return false;
    if (isLabel(first) && ((gap > 1 && countWords(textOf(row)) > 1) || /[\d:]/.test(textOf(row))))
      return true;
    return others.length === 0 && countWords(first) > (usualCells > 1 ? 1 : usualWords + 1);
  };
  const end = rows.findIndex(
    (row, index) =>
      index >= MARGIN_ROWS || !(speaksOfList(row) || (apart && index < gap && isUnlikeRest(row))),
  );
  return rows.slice(0, Math.max(end, 0));
}

function isTitleRow(row: Row): boolean {
  return isTitle(filledCells(row)[0] ?? '');
}

function isNoteRow(row: Row): boolean {
  return filledCells(row).length === 1 && isNote(textOf(row));
}

function isFooterRow(row: Row): boolean {
  const [first = '', ...others] = filledCells(row);
  const figures = others.every((cell) => /^\d|^http|^www/.test(cell));
  return isLabel(first) && figures && (others.length > 0 || /[\d:]/.test(first));
}
