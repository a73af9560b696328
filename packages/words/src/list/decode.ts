import { CODE_PAGES, decodeCodePage, type CodePage } from './code-pages.ts';
import type { Warn } from './table.ts';
import { Unreadable } from './unreadable.ts';

const SAMPLE_BYTES = 4096;
/** What lists in the game's languages seldom hold, and a wrong code page soon produces. */
const ODD = /[^\0-\x7fáàâãçéêíóôõúüñÁÀÂÃÇÉÊÍÓÔÕÚÜÑºª°¿¡‘’“”–—…•\u00a0]|\p{Ll}[À-Ý]/gu;
/** An accented letter in UTF-8, read as Windows-1252. */
const MISREAD_LETTER = /Ã[\u00a0-¿‡ƒ‰•“”š‚€Š‘œ]/g;

/** Bytes as text, in the encoding of their mark, else the one asked for, else the likeliest. */
export function decode(bytes: Uint8Array, asked: string | undefined, warn: Warn): string {
  const marked = markedEncoding(bytes);
  if (asked !== undefined && !marked) return decodeAs(bytes, asked);
  const encoding = marked ?? unmarkedUtf16(bytes);
  if (encoding?.startsWith('utf-16')) return new TextDecoder(encoding).decode(bytes);
  return strictly(bytes, 'utf-8') ?? decodeLegacy(bytes.subarray(marked ? 3 : 0), warn);
}

/** True of text that some program had already decoded wrongly before it was saved. */
export function isGarbled(text: string): boolean {
  return text.includes('\ufffd') || text.search(MISREAD_LETTER) >= 0;
}

function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return first === 0xef && second === 0xbb && third === 0xbf ? 'utf-8' : undefined;
}

/** Latin text in UTF-16 has a zero in every other byte. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const mostlyZero = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : undefined;
}

function strictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeAs(bytes: Uint8Array, asked: string): string {
  const name = standardName(asked);
  if (Object.hasOwn(CODE_PAGES, name)) return decodeCodePage(bytes, name as CodePage);
  const text = strictly(bytes, name);
  if (text === undefined) throw new Unreadable('wrong-encoding', asked);
  return text;
}

function standardName(label: string): string {
  if (/^(cp|ibm)-?850$/i.test(label)) return 'cp850';
  if (/^(ansi|latin-1)$/i.test(label)) return 'windows-1252';
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new Unreadable('unknown-encoding', label);
  }
}

function decodeLegacy(bytes: Uint8Array, warn: Warn): string {
  const readings = (Object.keys(CODE_PAGES) as CodePage[]).map((page) => {
    const text = decodeCodePage(bytes, page);
    return { page, text, oddities: text.length - text.replace(ODD, '').length };
  });
  const best = readings.reduce((a, b) => (b.oddities < a.oddities ? b : a));
  if (best.page !== 'windows-1252' || best.oddities > 0) {
    warn({ code: 'encoding-guess', detail: best.page });
  }
  return best.text;
}
