const CODE_FENCE = /^```\w{0,12} *$/gm;
/** Text copied from a PDF has `fi` and `fl` as one character. */
const LIGATURE = /[\ufb00-\ufb06]/g;
const TIME = String.raw`\d\d?:\d\d(?::\d\d)?(?:\s[ap]\.?\s?m\.?)?`;
const DATE = String.raw`\d\d?[/.]\d\d?(?:[/.]\d{2,4})?`;
const STAMP = `(?:${DATE},? ${TIME}|${TIME},? ${DATE})`;
/** WhatsApp puts the time and the sender before each copied or exported message. */
const CHAT_PREFIX = new RegExp(
  String.raw`^\u200e?(?:\[${STAMP}\]|${STAMP} -) [^:\n]{1,60}:(?: |$)`,
  'gim',
);

/** Evens out line ends and drops what a chat wraps around a list. Every line keeps its number. */
export function unwrapPaste(text: string): string {
  return text
    .replace(/^\ufeff/, '')
    .replace(/\r\r?\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(LIGATURE, (letters) => letters.normalize('NFKC'))
    .replace(CODE_FENCE, '')
    .replace(CHAT_PREFIX, '');
}
