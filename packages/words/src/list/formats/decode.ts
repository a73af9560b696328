// In a browser, iconv-lite runs on this package's `buffer` and `string_decoder` dependencies.
import { alphabetOf, type Language } from '@forca/engine';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import type { Warn } from '../table.ts';
import { Unreadable, type ListOptions } from '../word-list.ts';

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
/** What jschardet calls a file with a byte-order mark. */
const MARKED = ['UTF-8-SIG', 'UTF-16'];
/** What Excel writes for "CSV" in each part of the world, then its older kinds. */
const REGIONS = [
  ['windows-1252', 'macintosh', 'cp850'],
  ['windows-1250', 'cp852'],
  ['windows-1254', 'cp857'],
  ['windows-1251', 'cp866', 'koi8-u'],
  ['windows-1253', 'cp737'],
] as const;
/** How much likelier another region's code page has to be. Short lists score low in all. */
const FOREIGN_ODDS = 1.5;

/** Those of the region whose code page holds most of the language's letters. */
function codePagesOf(language: Language): readonly [string, ...string[]] {
  const letters = alphabetOf(language, 'strict').keys.join('');
  const missing = ([usual]: readonly [string, ...string[]]): number =>
    iconv.encode(letters, usual).filter((byte) => byte === '?'.charCodeAt(0)).length;
  return REGIONS.reduce((best, region) => (missing(region) < missing(best) ? region : best));
}

/**
 * Bytes as text, in the encoding of their mark, else the one asked for, else the likeliest. Unless
 * the file is in Unicode, `encodings` has those worth trying, after the one that was used.
 */
export function decode(
  bytes: Uint8Array,
  { language, encoding }: ListOptions,
  warn: Warn,
): { text: string; encodings: string[] } {
  const codePages = codePagesOf(language);
  const [usual] = codePages;
  const known = [...UNICODE, ...codePages];
  // A teacher may not have chosen the list's language yet, or may write hints in another script.
  const foreign = codePages.every((page) => hasStrangeLetters(iconv.decode(bytes, page), language))
    ? REGIONS.map(([page]) => page).filter((page) => page !== usual)
    : [];
  const results = chardet
    .detectAll(bytes, {
      includeEncodings: [...known, ...foreign],
      maxBytes: bytes.length + 1,
      ignoreThreshold: true,
    })
    .map(({ encoding, confidence }) => {
      const name = encoding ?? 'utf-8';
      const isForeign = foreign.some((page) => page === name.toLowerCase());
      return { name, merit: isForeign ? confidence / FOREIGN_ODDS : confidence };
    });
  // A short list often scores the same in several code pages. The language's usual one wins a tie.
  const top = Math.max(...results.map(({ merit }) => merit));
  const best = results.filter(({ merit }) => merit === top).map(({ name }) => name);
  const detected = best.find((name) => name.toLowerCase() === usual) ?? best[0] ?? 'utf-8';
  const guess = /^(ascii|utf)/i.test(detected) ? undefined : standardName(detected);
  const encodings = guess ? [...new Set([guess, ...codePages])] : [];
  if (encoding !== undefined && !MARKED.includes(detected)) {
    return { text: decodeAs(bytes, encoding), encodings };
  }
  if (guess && (guess !== usual || best.length > 1))
    warn({ code: 'encoding-guess', detail: guess });
  return { text: iconv.decode(bytes, detected.replace('-SIG', '')), encodings };
}

const UNUSUAL = String.raw`[^\p{ASCII}\p{P}\sºª°´]`;

/** Whether a word holds a sign, or a letter that the language cannot play: `³ód`, `ð`. */
function hasStrangeLetters(text: string, language: Language): boolean {
  const { keyOf, split } = alphabetOf(language);
  const inWords = new Set(text.match(new RegExp(`${UNUSUAL}(?=\\p{L})`, 'gu')));
  for (const [, after = ''] of text.matchAll(new RegExp(`\\p{L}(?=(${UNUSUAL}))`, 'gu')))
    inWords.add(after);
  return split([...inWords].join('')).some((character) => !keyOf(character));
}

function decodeAs(bytes: Uint8Array, label: string): string {
  const name = standardName(label);
  // Node 20 decodes Windows-1252 wrongly, and no `TextDecoder` knows those of MS-DOS.
  if (/^(windows-1252|cp\d+)$/.test(name)) return iconv.decode(bytes, name);
  try {
    return new TextDecoder(name, { fatal: true }).decode(bytes);
  } catch {
    throw new Unreadable('wrong-encoding', label);
  }
}

function standardName(label: string): string {
  const dos = /^(?:cp|ibm)-?(737|850|852|857|866)$/i.exec(label)?.[1];
  if (dos) return `cp${dos}`;
  if (/^(ansi|latin-1)$/i.test(label)) return 'windows-1252';
  if (label === 'MacRoman') return 'macintosh';
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new Unreadable('unknown-encoding', label);
  }
}
