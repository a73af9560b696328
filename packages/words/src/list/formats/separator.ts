import type { Language } from '@forca/engine';
import { HEADER_ROWS, isSureHeader } from '../columns/header.ts';
import { quizColumnsOf } from '../columns/quiz-sheet.ts';
import {
  isGrammarNote,
  withoutMarkdown,
  withoutEmphasis,
  withoutMarker,
} from '../entries/decoration.ts';
import { cleanCell } from '../table.ts';

/** Separators of spreadsheets, whose cells may be quoted. The others are typed by hand. */
export const DELIMITERS = ['\t', ';', '|', ','];
export const SAMPLE_LINES = 200;

const SEPARATOR = new RegExp(
  [
    // Nothing is cut inside a note: `borrow [sth/sb]`, `go (went, gone)`.
    /(?<note>[([][^()[\]\t;|]{1,60}[)\]]| \/[^\s/;|][^/\t;|]{0,60}\/(?![^\s,;])|\p{L}{3}\/[ao]s?(?= ))/u,
    // Nor before an ending: `Hund, -e - dog`, `bonito, -a = pretty`.
    /(?<ending>, [-¨]{1,2}\p{Ll}{0,3}(?= [-–—=]|\t|:| {3}))/u,
    // Nor inside `col·legi` or `https://`.
    /(?<joined>l·(?=l)|https?:\/\/)/,
    /[\t;,]/,
    /<?[-=]{1,40}>| >(?= )|[→•·]|\.{4,200}|…{2,100}/,
    /[^\S\t][-–—]{1,40}(?![->])|[-–—]{1,40}[^\S\t]|-{2,40}|—/,
    /:(?![\d/:])/,
    /[|=]{1,40}|[:/\\#@~^$%*+<>&]{2,40}|[/\\#@~]|(?<blank>_{3,40})(?=\p{L})/u,
    /(?<gap> {3,80})(?=\p{L})/u,
    / \((?=(?<last>[^()]{1,300})\)$)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

/** Nobody types a tab or a semicolon inside a word, as they may a comma or a dash. */
const WEIGHTS: Record<string, number> = { '\t': 5, ';': 1.9, '|': 1.9 };

export interface Cut {
  /** The same for every spelling of one separator: all dashes are `-`. */
  separator: string;
  start: number;
  end: number;
}

/** Every place where a line might be cut. */
export function* cutsOf(line: string): Generator<Cut> {
  for (const { 0: token, index: start, groups = {} } of line.matchAll(SEPARATOR)) {
    if (groups.note ?? groups.ending ?? groups.joined) continue;
    const before = line.charAt(start - 1);
    if ((groups.blank && !/\p{L}/u.test(before)) || (groups.gap && !before.trim())) continue;
    if (groups.last && isGrammarNote(groups.last)) return;
    const end = start + token.length;
    const separator = nameOf(token.trim() || token.charAt(0));
    if (DELIMITERS.includes(separator) || (start > 0 && end < line.length)) {
      yield { separator, start, end };
    }
  }
}

function nameOf(token: string): string {
  if (/^[-–—]+$/.test(token)) return '-';
  return /^[.…]+$/.test(token) ? '…' : token.replace(/(.)\1+/g, '$1$1');
}

/** Also found inside words and phrases, so it separates only where most lines have it. */
export function isWeak(separator: string): boolean {
  return /^[,/\\#@~]$/.test(separator);
}

/** A line without the numbering and bold type that could be taken for separators. */
export function undecorated(line: string): string {
  return withoutEmphasis(withoutMarkdown(withoutMarker(line.trim())));
}

/** What parts a word from its hint: what the header uses, else what comes early in most lines. */
export function findSeparator(lines: string[], language: Language): string | undefined {
  for (const line of lines.slice(0, HEADER_ROWS)) {
    const delimiter = DELIMITERS.find((candidate) => {
      const cells = line.split(candidate).map((cell) => cleanCell(cell.replaceAll('"', '')));
      return isSureHeader(cells, language) || quizColumnsOf(cells);
    });
    if (delimiter) return delimiter;
  }
  const found = lines.map((line) => {
    const unquoted = line.replace(/(^|[\t;,|] ?)"(?:[^"]|"")*"/g, '$1x');
    return [...new Set(Array.from(cutsOf(undecorated(unquoted)), (cut) => cut.separator))];
  });
  const linesWith = (separator: string): number =>
    found.filter((separators) => separators.includes(separator)).length;
  const merit = (separator: string): number =>
    linesWith(separator) *
      (WEIGHTS[separator] ?? 1) *
      (linesWith(separator) === lines.length ? 1.5 : 1) +
    found.filter(([first]) => first === separator).length;
  return [...new Set(found.flat())]
    .filter((separator) => !isWeak(separator) || linesWith(separator) >= lines.length / 2)
    .map((separator) => ({ separator, merit: merit(separator) }))
    .sort((a, b) => b.merit - a.merit)[0]?.separator;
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
