import type { Language } from '@forca/engine';
import { findHeader, isSureHeader } from './header.ts';
import { underHeadings } from './headings.ts';
import { doubtFirstLine, withoutMargins } from './margins.ts';
import { addRow, textOf, widthOf, type Row, type Table, type Warn } from './table.ts';

/** A table's entries, apart from what stands around them. */
export interface Body {
  header?: string[];
  rows: Row[];
  ignored: Row[];
}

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

  const rows = underHeadings(withoutMargins(below, found !== undefined, warn), warn);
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
