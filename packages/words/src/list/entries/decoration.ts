import { isPicture, LIMITS } from '@forca/engine';

const EMOJI = String.raw`[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\ufe0f\u{e0061}-\u{e007f}\u200d]`;
const KEYCAP = String.raw`[#*\d]\ufe0f\u20e3`;
const NUMBER = String.raw`\(?\d{1,4}[ºª°]?(?: ?[.):](?!\d)(?: ?[-–—])?| ?[-–—](?=\s)|\ufe0f?\u20e3)`;
const BULLET = String.raw`(?:[-*] )?(?:\( ?\)|\[[ x]?\])|[•◦▪▫●○■□☐‣·∙✓➢➤❖→\uf020-\uf0ff]|[-–—](?![-\d])|[*+>](?=\s)|\p{L}\)`;
const MARKER = new RegExp(`^(?:${NUMBER}|${BULLET})\\s*`, 'iu');
const EMOJI_AROUND = new RegExp(
  `^${EMOJI}{1,16}\\s*|\\s?(?:(?:${KEYCAP}|${EMOJI}) ?){1,16}$`,
  'gu',
);
const EMOJI_RUN = new RegExp(`(?:${KEYCAP}|${EMOJI})+`, 'u');
const ONLY_EMOJI = new RegExp(`^(?:${EMOJI}|${KEYCAP}| )+$`, 'u');
/** Not next to a letter, and not around a few: `2*3*4`, `_at_` and `__init__` are no Markdown. */
const MARKDOWN =
  /(^|[^\p{L}\d*_])(\*{1,3}|~~|_(?=[^_]{4}))([^\s*_](?:[^*_~]*[^\s*_~])?)\2(?![\p{L}\d*_])/gu;
const LINK = /\[([^[\]]+)\]\((?:https?:|#|\.?\/)[^()]*\)/g;
const EMPHASIS = /^(\*{1,3}|_{1,2}|["“«„])([^*_"“”«»„]+)(?:\1|[”»“])/;
const BARE_NUMBER = /^(\d{1,4})[\s-]+(?=\p{L})/u;
const LETTERING = /^\(?([a-z]|[ivx]{2,5})(?:[.)]| ?[-–])\s+/i;
/** Anything in brackets after the start of a word, or a pronunciation between slashes. */
const NOTE = /(?!^) ?(?:\(([^()]*)\)|\[([^[\]]*)\]|\{([^{}]*)\})| \/([^/]+)\/(?!\S)/g;
/** Grammar without brackets: `flor f.`, `pont n.m.`, `amigo/a`, `Hund, -e`, `look after sb/sth`. */
const LAST_ABBREVIATION =
  /,? (?:(?:[ns]\. ?)?[mf]|[nv]|adj|adv|pl|sf|sm)\.$| (?:sb\/sth|sth\/sb)$|(\p{L}{3})\/-?(?:[ae]s?|in)$|, [-¨]{1,2}\p{Ll}{0,3}$/u;
const GRAMMAR =
  /^(?:\p{Ll}{1,5}\.|[mfnv]{1,2}|[UC]|[ao]s?|e?s|e[nr]?|s[mfgb]|v[itr]|pl|adj|adv|prep|conj|pron|irr|inv|mas|masc|fem|n?[mf]pl|sth|smb|smth|qch|qqch|qn|qqn|etw|jdn|jdm|der|die|das|l[aeo]s?|el|il|het|noun|verb|adjective|adverb|plural|substantivo|sustantivo|verbo|adjetivo|someone|somebody|something)$/u;
/** The end of a list written as a sentence. An abbreviation such as `E.T.` keeps its stop. */
const LAST_STOP = /[,;]$|(\p{L}{3})\.$/u;

/** Text without its bullet or its number. */
export function withoutMarker(text: string): string {
  return text.replace(MARKER, '');
}

/** Text whose opening words have lost their bold, italics or quotes. */
export function withoutEmphasis(text: string): string {
  return text.replace(EMPHASIS, '$2');
}

export function withoutMarkdown(text: string): string {
  return text.replace(LINK, '$1').replace(MARKDOWN, '$1$3');
}

export function isOnlyEmoji(text: string): boolean {
  return text.length <= LIMITS.hintLength && ONLY_EMOJI.test(text);
}

/** `m.`, `sth/sb` or `n, pl`: of no use as a hint. */
export function isGrammarNote(note: string): boolean {
  const parts = note.match(/[^\s,/.+-]+\.?/g) ?? [];
  return parts.length > 0 && parts.length <= 4 && parts.every((part) => GRAMMAR.test(part));
}

/** Grammar about the word itself, and not the object that it takes: `m.`, but not `sth`. */
export function isWordClass(note: string): boolean {
  return isGrammarNote(note) && !/\b(sm?th|sm?b|some|q|etw|jd)/.test(note);
}

export interface WordCell {
  word: string;
  /** What stood in brackets after the word, unless that was only grammar. */
  note?: string;
  /** The emoji beside the word. */
  emoji?: string;
}

/** A word apart from what people type around it. What is nothing but decoration stays as it is. */
export function splitWord(cell: string): WordCell {
  if (cell.length > LIMITS.secretLength + LIMITS.hintLength) return { word: cell };
  const unmarked = withoutMarker(cell);
  const text = withoutEmphasis(withoutMarkdown(unmarked.replace(EMOJI_AROUND, '')))
    .replace(LAST_STOP, '$1')
    .replace(/^\[([^[\]]+)\](?= ?\p{L})/u, '($1)');
  const notes: string[] = [];
  const bare = text.replace(NOTE, (whole: string, ...groups: unknown[]) => {
    const note = groups.slice(0, 4).join('');
    const after = text.slice(Number(groups[4]) + whole.length);
    if (isGrammarNote(note)) return '';
    // Round brackets inside a phrase are given text: `sich (etwas) leihen`.
    if (groups[0] !== undefined && /^[^([{/]*\p{L}/u.test(after)) return whole;
    notes.push(note);
    return '';
  });
  const word = bare
    .replace(EMOJI_AROUND, '')
    .replace(LAST_ABBREVIATION, '$1')
    .replace(/^'([^']+)'$/, '$1')
    .trim();
  if (!word) return { word: cell };
  const note = notes.filter((some) => !isOnlyEmoji(some)).join(', ');
  return { word, note, emoji: EMOJI_RUN.exec(unmarked)?.[0] };
}

export function bareWord(cell: string): string {
  return splitWord(cell).word;
}

/** The first of several emoji in a row. */
export function firstPicture(emoji: string): string | undefined {
  const characters = [...emoji].slice(0, 12);
  return characters.map((_, index) => characters.slice(0, index + 1).join('')).findLast(isPicture);
}

/** Drops the numbers of `1 gato`, `2 cão` only where they count up: `101 dálmatas` keeps its own. */
export function withoutCounting(texts: string[]): string[] {
  const numbers = texts.flatMap((text) => BARE_NUMBER.exec(text)?.[1] ?? []).map(Number);
  const steps = numbers.filter((number, index) => number - 1 === numbers[index - 1]).length;
  const counts = numbers.length > texts.length / 2 && steps > 0 && steps >= numbers.length / 2;
  return counts ? texts.map((text) => text.replace(BARE_NUMBER, '')) : withoutLettering(texts);
}

/** Drops `a.`, `b.` and `I.`, `II.` where they open a list: `D. Pedro` keeps his initial. */
function withoutLettering(texts: string[]): string[] {
  const [first, second] = texts.flatMap((text) => LETTERING.exec(text)?.[1] ?? []);
  const counts = /^(a b|i ii)$/i.test(`${first} ${second}`);
  return counts ? texts.map((text) => text.replace(LETTERING, '')) : texts;
}
