import { LIMITS } from '@forca/engine';
import {
  isGrammarNote,
  isOnlyEmoji,
  isWordClass,
  withoutMarkdown,
  withoutMarker,
} from '../entries/decoration.ts';
import { isKnownCategory } from '../known-names.ts';
import { countWords } from '../table.ts';
import type { SourceLine } from '../word-list.ts';
import { cutsOf, undecorated } from './separator.ts';

const CODE = /(^|[^\p{L}`*])\*{0,2}`([^`\n]{1,200})`\*{0,2}(?![\p{L}`])/gu;
const spanOf = (name: string): string =>
  String.raw`(?<mark>\*{1,3}|_{1,2})(?<${name}>[^\s*_][^*_]*)\k<mark>`;
const OPENING_SPAN = new RegExp(`^${spanOf('word')} +(?<rest>\\S.*)$`);
const CLOSING_SPAN = new RegExp(`^(?<word>[^*_]*[^\\s*_]) +${spanOf('rest')}$`);
const WORD_CLASS = /^(?<word>[^()]+) (?<rest>\((?<note>[^()]+)\) .+)$/;
/** The pronunciation stays with the word, as any other note does. */
const PRONOUNCED = /^(?<word>[^[/]+ (?:\[(?<sounds>[^[\]]+)\]|\/[^\s/][^/]*\/)) (?<rest>\p{L}.*)$/u;
/** A quote, a definition in a definition list, or an item of an inner list. */
const UNDER = /^(?: *>+ ?| *: +|(?: {2,}|\t+)[-*+] )(?=\S)/;

/** Code is one more kind of emphasis. Its backticks would be normalised into apostrophes. */
export function withCodeAsBold(text: string): string {
  return text.replace(CODE, '$1**$2**');
}

/** Where Markdown alone parts most words from their hints, the lines with a tab between the two. */
export function markedPairs(lines: SourceLine[], text: string): SourceLine[] | undefined {
  return pairsBelow(lines, text.split('\n', (lines.at(-1)?.line ?? 0) + 1)) ?? pairsBeside(lines);
}

function hasCut(text: string): boolean {
  return [...cutsOf(text)].some(({ separator }) => separator !== ',');
}

/** `**shelf** estante`, `shelf *estante*`, `shelf (n.) estante` or `shelf [ʃelf] estante`. */
function pairsBeside(lines: SourceLine[]): SourceLine[] | undefined {
  const paired = lines.map((source) => {
    const text = withoutMarker(source.text.slice(0, LIMITS.listCellLength));
    const { word, rest } =
      [OPENING_SPAN, CLOSING_SPAN, WORD_CLASS, PRONOUNCED]
        .map((pattern) => pattern.exec(text)?.groups)
        .filter((parts) => !isGrammarNote(parts?.sounds ?? ''))
        .find((parts) => parts && (!parts.note || isWordClass(parts.note))) ?? {};
    if (!word || !rest || hasCut(`${word} x`) || /[,;|]$/.test(word)) return source;
    const [first = '', note = ''] = /^[*_([]+([^*_)\]]+)[*_)\]]+ */.exec(rest) ?? [];
    const hint = withoutMarkdown(isGrammarNote(note) ? rest.slice(first.length) : rest);
    const [cut] = cutsOf(`x ${hint}`);
    // The line has a separator of its own, perhaps after the word's picture.
    const isCut = cut && (cut.start <= 2 || isOnlyEmoji(hint.slice(0, cut.start - 2)));
    return hint && !isCut ? { ...source, text: `${word}\t${hint}` } : source;
  });
  const count = paired.filter((source, index) => source !== lines[index]).length;
  const others = lines.filter(({ text }) => !text.startsWith('#')).length - count;
  return count > 0 && count >= others ? paired : undefined;
}

/** A word, and under it a quote, an inner item or an emoji. Several items are a category's words. */
function pairsBelow(lines: SourceLine[], indented: string[]): SourceLine[] | undefined {
  const groups: (SourceLine & { under: string[] })[] = [];
  for (const { line, text } of lines) {
    const typed = indented[line - 1] ?? '';
    const above = groups.at(-1);
    if (
      above &&
      (UNDER.test(typed) || isOnlyEmoji(text)) &&
      !UNDER.test(indented[above.line - 1] ?? '')
    ) {
      above.under.push(typed.replace(UNDER, ''));
    } else if (text !== '>') groups.push({ line, text, under: [] });
  }
  const hinted = groups.filter(({ under }) => under.length > 0);
  const isQuoted = (line: number): boolean =>
    groups.length > 1 && indented.slice(line, line + 2).some((below) => below.startsWith('>'));
  const isPair = ({ line, text, under }: (typeof groups)[number]): boolean =>
    !hasCut(undecorated(text.slice(0, LIMITS.listCellLength))) &&
    !isKnownCategory(text) &&
    (under.length === 1 || (isQuoted(line) && countWords(under.join(' ')) > under.length * 2.5));
  const count = hinted.filter(isPair).length;
  if (count < Math.min(2, groups.length) || count < hinted.length * 0.7) return undefined;
  // Under a title, a quote is about the list.
  const titles = count > hinted.filter(({ text }) => text.startsWith('#')).length * 2;
  // Where the words are in bold, one without a hint is no heading.
  const inBold = hinted.every(({ text }) => /^\*+[^\s*]/.test(text));
  return groups.map(({ line, text, under }) => {
    if (under.length === 0 && inBold) return { line, text: text.replaceAll('*', '') };
    if (under.length === 0 || (titles && text.startsWith('#'))) return { line, text };
    return { line, text: `${text.replace(/^#+ |:$/g, '')}\t${under.join(' ')}` };
  });
}
