import type { Language } from '@forca/engine';
import { bareWord } from './decoration.ts';
import { findHeader, isSureHeader } from './header.ts';
import { headingOf, underHeadings } from './headings.ts';
import { addRow, commonest, countWords, filledCells, textOf, widthOf } from './table.ts';
import type { Row, Table, Warn } from './table.ts';
import { isKnownCategory, isLabel, isNote, isTitle } from './vocabulary.ts';

/** A table's entries, apart from what stands around them. */
export interface Body {
  header?: string[];
  rows: Row[];
  ignored: Row[];
}

/** The most lines that a block of titles or footers may have. */
const MARGIN_ROWS = 4;

export function findBody(table: Table, language: Language, warn: Warn): Body {
  if (table.header) return { header: table.header, rows: table.rows, ignored: [] };
  if (liesSideways(table, language)) return findBody(upright(table), language, warn);
  const found = findHeader(table, language);
  const headerRow = found && table.rows[found.index];
  if (headerRow && !found.sure) {
    warn({ code: 'header-guess', line: headerRow.line, detail: textOf(headerRow) });
  }
  // Printed pages and joined files repeat their header.
  const headerText = headerRow && headerRow.cells.length > 1 && textOf(headerRow);
  const below = table.rows
    .slice(found ? found.index + 1 : 0)
    .filter((row) => !headerText || textOf(row) !== headerText);

  const titles = found
    ? []
    : below.slice(0, Math.max(margin(below, isTitleRow).length, letterhead(below)));
  const footers = margin(below.slice(titles.length).reverse(), isFooterRow);
  const inner = below.slice(titles.length, below.length - footers.length);
  for (const row of [...titles, ...inner.filter(isNoteRow), ...footers]) {
    warn({ code: 'title-guess', line: row.line, detail: textOf(row) });
  }
  const rows = underHeadings(
    inner.filter((row) => !isNoteRow(row)),
    warn,
  );
  if (!found) doubtFirstLine(rows, warn);
  const kept = new Set(rows.map((row) => row.line));
  const ignored = table.rows.filter((row) => !kept.has(row.line));
  return { header: headerRow?.cells, rows, ignored };
}

/** Its header runs down the first column, with an entry in each column after it. */
function liesSideways({ rows }: Table, language: Language): boolean {
  const names = rows.map(({ cells }) => cells[0] ?? '');
  const isHeader = (cells: string[]): boolean => isSureHeader(cells, language);
  return (
    rows.length <= 3 &&
    widthOf(rows) > 2 &&
    isHeader(names) &&
    !rows.some(({ cells }) => isHeader(cells))
  );
}

/** The columns become rows, so a line's number is that of its column. */
function upright({ rows }: Table): Table {
  const turned: Row[] = [];
  for (let column = 1; column < widthOf(rows); column++) {
    addRow(turned, { line: column + 1, cells: rows.map(({ cells }) => cells[column] ?? '') });
  }
  return { rows: turned, header: rows.map(({ cells }) => cells[0] ?? '') };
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

/** A phrase above a column of single words may be their title. */
function doubtFirstLine([top, ...rest]: Row[], warn: Warn): void {
  if (!top || rest.length < 3 || filledCells(top).length > 1) return;
  const wordsOf = (row: Row): number => countWords(bareWord(filledCells(row)[0] ?? ''));
  const unlike = (row: Row): boolean => wordsOf(row) === 1 || filledCells(row).length > 1;
  if (wordsOf(top) > 1 && rest.filter(unlike).length >= rest.length * 0.9) {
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
