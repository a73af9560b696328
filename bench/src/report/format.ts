import { format } from 'prettier';

/** Three significant digits, or a dash for what was not measured. */
export function number(value: number): string {
  return Number.isFinite(value) ? value.toLocaleString('en', { maximumSignificantDigits: 3 }) : '–';
}

/** The first row is the heading. Rows that hold a figure that was not measured are left out. */
export async function table([heading = [], ...rows]: string[][]): Promise<string> {
  const measured = rows.filter((row) => !row[1]?.includes('–'));
  if (measured.length === 0) return '';
  const lines = [heading, heading.map(() => '---'), ...measured].map(
    (row) => `| ${row.join(' | ')} |`,
  );
  return format(lines.join('\n'), { parser: 'markdown' });
}
