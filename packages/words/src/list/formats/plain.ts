import { LIMITS } from '@forca/engine';
import { withoutMarker } from '../decoration.ts';
import { isSureHeader } from '../header.ts';
import { addRow, cleanCell, countWords, type Row, type Table, type Warn } from '../table.ts';
import { Unreadable } from '../unreadable.ts';
import type { Line, ListOptions } from '../word-list.ts';
import { readCsv } from './csv.ts';
import { lineCounter } from './line-numbers.ts';
import { cutsOf, DELIMITERS, findSeparator, SAMPLE_LINES } from './separator.ts';
import { cutAt, itemsOf, readTypedLines, readWholeLines } from './typed-lines.ts';

const EXCEL_SEPARATOR = /^"?sep=([^\n"])"?[,;\t]*$/im;
/** A Markdown table's rule, or a line drawn between the parts of a list. */
const RULE = /^(?=[^\n]{0,8}(?:---|===|___))[-=_|: ]+$/gm;
const QUOTED_LINE = /^"[^"]*"$/;

/** Text with no format of its own: CSV, TSV, a Quizlet export, or whatever someone typed. */
export function readTable(
  source: string,
  warn: Warn,
  { language, wholeLines }: ListOptions,
): Table {
  const declared = EXCEL_SEPARATOR.exec(source.slice(0, 80));
  const text = source.replace(declared?.[0] ?? '', '').replace(RULE, '');
  if (wholeLines) return readWholeLines(filledLines(text));
  if (declared?.[1]) return readDelimited(text, declared[1], warn);

  const lines = filledLines(text);
  const sample = (some: Line[]): string[] =>
    some.slice(0, SAMPLE_LINES).map((line) => line.text.slice(0, LIMITS.listCellLength));
  const [only, second] = lines;
  const cards = only && !second ? cardsOf(only) : undefined;
  if (cards) return readTypedLines(cards, findSeparator(sample(cards), language), warn);

  const run = runOfWords(lines, language);
  if (run) {
    if (second ?? run.rows.length < 3) warn({ code: 'every-cell' });
    return run;
  }
  const separator = findSeparator(sample(lines), language);
  if (separator && DELIMITERS.includes(separator)) return readDelimited(text, separator, warn);
  // A spreadsheet with one column has no delimiter, but still quotes its cells.
  const quoted = lines.some((line) => QUOTED_LINE.test(line.text) || line.text.endsWith('"""'));
  if (!separator && quoted) return readDelimited(text, '\t', warn);
  return readTypedLines(lines, separator, warn);
}

function readDelimited(text: string, delimiter: string, warn: Warn): Table {
  return { rows: readCsv(text, delimiter, warn), delimiter, mayBePhrases: delimiter === ',' };
}

function filledLines(text: string): Line[] {
  const lineAt = lineCounter(text);
  const lines: Line[] = [];
  for (const match of text.matchAll(/[^\n]+/g)) {
    // Excel pads a sheet with rows of bare delimiters.
    if (!/[^\s,;]/.test(match[0])) continue;
    if (lines.push({ line: lineAt(match.index), text: match[0].trim() }) > LIMITS.listRows) {
      throw new Unreadable('too-many-entries');
    }
  }
  return lines;
}

/** Quizlet can put every card on one line: `gato,mia;cão,late`, or with any two separators. */
function cardsOf({ line, text }: Line): Line[] | undefined {
  const cuts = [];
  for (const cut of cutsOf(text)) {
    if (cuts.push(cut) > LIMITS.listRows * 4) throw new Unreadable('too-many-entries');
  }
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
function runOfWords(lines: Line[], language: ListOptions['language']): Table | undefined {
  const last = lines.at(-1)?.text ?? '';
  const [first] = cutsOf(withoutMarker(last));
  const delimiter = first?.separator ?? '';
  if (!DELIMITERS.includes(delimiter)) return undefined;
  const items = itemsOf(last, delimiter);
  if (items.length > LIMITS.listRows) throw new Unreadable('too-many-entries');
  const alone =
    lines.length <= 2 && lines.filter(({ text }) => text.includes(delimiter)).length === 1;
  const cells = items.slice(0, SAMPLE_LINES).map(cleanCell);
  const brief = cells.filter((cell) => countWords(cell) <= 2).length > cells.length / 2;
  const endless = lines.some(
    ({ text }) =>
      text.split(delimiter, LIMITS.listColumns + 1).filter(Boolean).length > LIMITS.listColumns,
  );
  const short = cells.length < 3 && (lines.length > 1 || delimiter === '\t');
  if (!endless && (!alone || !brief || short || isSureHeader(cells, language))) return undefined;

  const rows: Row[] = [];
  for (const { line, text } of lines) {
    for (const item of itemsOf(text, delimiter)) addRow(rows, { line, cells: [item] });
  }
  return { rows, paired: true };
}
