const INVISIBLE = /(?![\t-\r])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const APOSTROPHES = /[‘’‚‛ʼ´`′]/g;
const DASHES = /[‐‑‒–—―−]/g;
const PLAIN_WORD = /^[a-z]*$/i;

/** The one form in which typed text is compared, stored and shown. */
export function normalise(text: string): string {
  if (PLAIN_WORD.test(text)) return text;
  return text
    .replace(INVISIBLE, '')
    .normalize('NFC')
    .replace(APOSTROPHES, "'")
    .replace(DASHES, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Length in characters, where `String.length` would count an emoji twice. */
export function lengthOf(text: string): number {
  return [...text].length;
}
