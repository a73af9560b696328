import { LIMITS } from '@forca/engine';
import { withoutCounting } from '../decoration.ts';
import { addRow, cleanCell, countWords, type Row, type Table, type Warn } from '../table.ts';
import { isKnownCategory, isTitle, mayBeCategory } from '../vocabulary.ts';
import type { Line } from '../word-list.ts';
import { cutsOf, isWeak, undecorated, type Cut } from './separator.ts';

const CATEGORY_LINE = /^(categor\w+|tema|theme|topic): /i;

/** Lines typed by hand: a word alone, or a word, a separator and a hint that may hold anything. */
export function readTypedLines(lines: Line[], separator: string | undefined, warn: Warn): Table {
  const texts = textsOf(lines);
  const usualCuts = (text: string): Cut[] =>
    [...cutsOf(text)].filter((cut) => cut.separator === separator);
  // A second separator starts a third column only if every line has it.
  const counts = new Set(texts.map((text) => usualCuts(text).length));
  const regular = lines.length > 1 && counts.size === 1;
  const separated = texts.filter((text) => usualCuts(text).length > 0).length;

  const rows: Row[] = [];
  let mayBePhrases = false;
  lines.forEach(({ line, text: typed }, index) => {
    const text = texts[index] ?? '';
    const all = CATEGORY_LINE.test(text) ? [] : [...cutsOf(text)];
    const usual = all.filter((cut) => cut.separator === separator);
    const [first = all.find((cut) => !isWeak(cut.separator))] = usual;
    if (!first) {
      const comma = all.some((cut) => cut.separator === ',' && cut.end < text.length);
      if (comma) warn({ code: 'separator-kept', line, detail: ',' });
      // Bold type may mark a heading, so it stays on a line that has nothing else.
      addRow(rows, { line, cells: [/^\s*\*\S/.test(typed) ? typed : text] });
      return;
    }
    const cells = cutAt(text, regular && usual.length > 0 ? usual : [first]);
    const members = membersOf(cells);
    if (members) {
      const category = cleanCell(cells[0] ?? '');
      warn({ code: isTitle(category) ? 'title-guess' : 'heading-guess', line, detail: category });
      for (const member of members) {
        addRow(rows, { line, cells: [member], ...(!isTitle(category) && { category }) });
      }
      return;
    }
    // These two may stand in a secret, as in `Missão: Impossível`.
    const rare = first.separator !== separator || separated < lines.length / 2;
    mayBePhrases ||= [':', '-'].includes(first.separator);
    if (rare && [':', '-'].includes(first.separator)) {
      warn({ code: 'separator-guess', line, detail: first.separator });
    }
    addRow(rows, { line, cells });
  });
  return { rows, paired: true, mayBePhrases };
}

export function readWholeLines(lines: Line[]): Table {
  const texts = textsOf(lines);
  const rows: Row[] = [];
  lines.forEach(({ line }, index) => addRow(rows, { line, cells: [texts[index] ?? ''] }));
  return { rows, paired: true };
}

function textsOf(lines: Line[]): string[] {
  return withoutCounting(
    lines.map(({ text }) => undecorated(text.slice(0, LIMITS.listCellLength))),
  );
}

export function cutAt(text: string, cuts: Cut[]): string[] {
  const last = cuts.at(-1);
  const tail = text.slice(last?.end, last?.separator === '(' ? -1 : undefined);
  return [...cuts.map((cut, index) => text.slice(cuts[index - 1]?.end ?? 0, cut.start)), tail];
}

/** The items of a sentence such as `caju, uva, goiaba.` */
export function itemsOf(text: string, delimiter: string): string[] {
  const items = text.split(delimiter).filter((item) => item.trim());
  const last = items.pop()?.trim().replace(/\.$/, '');
  return last === undefined ? [] : [...items, last];
}

/** The words of a line such as `Frutas: caju, uva, goiaba`. */
function membersOf([name = '', rest = '', ...more]: string[]): string[] | undefined {
  const items = itemsOf(rest, rest.includes(';') ? ';' : ',');
  const enough = isKnownCategory(name) || isTitle(name) ? 2 : mayBeCategory(name) ? 3 : Infinity;
  const brief = items.every((item) => countWords(item.trim()) <= 3);
  return more.length === 0 && items.length >= enough && brief ? items : undefined;
}
