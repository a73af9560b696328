export type Row = readonly (string | number)[];

/** What starts a formula, at the start of a cell or where another separator would start one. */
const FORMULA = /(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

function cellOf(value: string | number): string {
  if (typeof value === 'number') return String(value);
  return `"${value.replace(FORMULA, "$1'").replaceAll('"', '""')}"`;
}

/**
 * Excel splits a UTF-8 file at commas or at semicolons, as its region has it, and a `sep=` line
 * makes it misread the accents. UTF-16 with tabs is what it reads alike in every region. Numbers
 * must be whole, since the decimal mark differs too.
 */
export function csvOf(rows: readonly Row[]): Uint8Array<ArrayBuffer> {
  const text = `\ufeff${rows.map((row) => `${row.map(cellOf).join('\t')}\r\n`).join('')}`;
  const bytes = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++) bytes.setUint16(at * 2, text.charCodeAt(at), true);
  return new Uint8Array(bytes.buffer);
}
