const INVISIBLE = /(?![\t-\r])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const APOSTROPHES = /[‘’‚‛ʼ´`′]/g;
const DASHES = /[‐‑‒–—―−]/g;
/** No script stacks this many, and NFC takes quadratic time to sort a long run of them. */
const PILED_MARKS = /(\p{M}{30})\p{M}+/gu;
const PLAIN_WORD = /^[a-z]*$/i;

/** The one form in which typed text is compared, stored and shown. */
export function normalise(text: string): string {
  if (PLAIN_WORD.test(text)) return text;
  return text
    .replace(INVISIBLE, '')
    .replace(PILED_MARKS, '$1')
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
