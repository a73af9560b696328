import type { Language } from '@forca/engine';
import { bareWord, withoutEmphasis } from './decoration.ts';
import { findHeader } from './header.ts';
import { commonest, countWords, filledCells, textOf } from './table.ts';
import type { Row, Table, Warn } from './table.ts';
import { isDefaultName, isKnownCategory, isLabel, isTitle } from './vocabulary.ts';

/** A table's entries, apart from what stands around them. */
export interface Body {
  header?: string[];
  rows: Row[];
  ignored: Row[];
}

/** The most lines that a block of titles or footers may have. */
const MARGIN_ROWS = 4;
const MARKED_HEADING = /^(?:#{1,6} ?(.+)|\[(.+)\]|(.+):|(?:categor\w+|tema|theme|topic): (.+))$/i;

export function findBody(table: Table, language: Language, warn: Warn): Body {
  if (table.header) return { header: table.header, rows: table.rows, ignored: [] };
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

  const titles = found ? [] : margin(below, isTitleRow);
  const footers = margin(below.slice(titles.length).reverse(), isFooterRow);
  for (const row of [...titles, ...footers]) {
    warn({ code: 'title-guess', line: row.line, detail: textOf(row) });
  }
  const rows = underHeadings(below.slice(titles.length, below.length - footers.length), warn);
  const kept = new Set(rows.map((row) => row.line));
  const ignored = table.rows.filter((row) => !kept.has(row.line));
  return { header: headerRow?.cells, rows, ignored };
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
    if (isLabel(first) && (gap > 1 || /[\d:]/.test(textOf(row)))) return true;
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

function isFooterRow(row: Row): boolean {
  const [first = '', ...others] = filledCells(row);
  const figures = others.every((cell) => /^\d|^http|^www/.test(cell));
  return isLabel(first) && figures && (others.length > 0 || /[\d:]/.test(first));
}

function headingOf(cell: string): string | undefined {
  return MARKED_HEADING.exec(withoutEmphasis(cell))?.slice(1).find(Boolean);
}

/** Gives each row the heading above it as its category, and drops the headings. */
function underHeadings(rows: Row[], warn: Warn): Row[] {
  const isBold = (row: Row): boolean => /^\*.+\*$/.test(row.cells[0] ?? '');
  const boldIsRare = rows.filter(isBold).length < rows.length / 2;
  const kept: Row[] = [];
  let category: string | undefined;
  let afterHeading = false;
  rows.forEach((row, index) => {
    const [cell = '', ...others] = filledCells(row);
    const opensBlock = index === 0 || row.line - (rows[index - 1] ?? row).line > 1;
    const stands = isBold(row) ? boldIsRare : opensBlock && isKnownCategory(cell);
    const heading = headingOf(cell) ?? (stands && !afterHeading ? cell : undefined);
    afterHeading = heading !== undefined && others.length === 0 && index < rows.length - 1;
    if (heading === undefined || !afterHeading) {
      kept.push({ ...row, category: row.category ?? category });
      return;
    }
    const name = bareWord(heading);
    const isCategory = countWords(name) <= 4 && !isTitle(name) && !isDefaultName(name);
    category = isCategory ? name : undefined;
    warn({ code: isCategory ? 'heading-guess' : 'title-guess', line: row.line, detail: name });
  });
  return kept;
}
