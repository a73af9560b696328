import { bareWord, withoutEmphasis } from './decoration.ts';
import { countWords, filledCells, type Row, type Warn } from './table.ts';
import { isDefaultName, isKnownCategory, isTitle } from './vocabulary.ts';

const MARKED_HEADING = /^(?:#{1,6} ?(.+)|\[(.+)\]|(.+):|(?:categor\w+|tema|theme|topic): (.+))$/i;

export function headingOf(cell: string): string | undefined {
  return MARKED_HEADING.exec(withoutEmphasis(cell))?.slice(1).find(Boolean);
}

/** Gives each row the heading above it as its category, and drops the headings. */
export function underHeadings(rows: Row[], warn: Warn): Row[] {
  const isBold = (row: Row): boolean => /^\*.+\*$/.test(row.cells[0] ?? '');
  const boldIsRare = rows.filter(isBold).length < rows.length / 2;
  const opens = (index: number): boolean =>
    index === 0 || (rows[index]?.line ?? 0) - (rows[index - 1]?.line ?? 0) > 1;
  const isShouted = ({ cells }: Row): boolean => /^[\p{Lu} ]{4,}$/u.test(cells.join(''));
  const shoutingIsRare = rows.filter(isShouted).length < rows.length / 2;
  const shoutedOpenings = rows.filter((row, index) => opens(index) && isShouted(row)).length;
  const standsOut = (row: Row, index: number): boolean => {
    const [cell = ''] = filledCells(row);
    if (isBold(row)) return boldIsRare;
    if (isKnownCategory(cell)) return opens(index) || (shoutingIsRare && isShouted(row));
    // `Animais da fazenda`
    if (index === 0 && isKnownCategory(cell.split(' ')[0] ?? '')) return true;
    return opens(index) && isShouted(row) && shoutingIsRare && shoutedOpenings > 1;
  };
  const kept: Row[] = [];
  let category: string | undefined;
  let afterHeading = false;
  rows.forEach((row, index) => {
    const [cell = '', ...others] = filledCells(row);
    const heading = headingOf(cell) ?? (!afterHeading && standsOut(row, index) ? cell : undefined);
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
