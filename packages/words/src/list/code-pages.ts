const UPPER_BYTES = Uint8Array.from({ length: 128 }, (_, index) => 128 + index);

/**
 * The characters of bytes 128 to 255 in what Excel writes for "CSV", "CSV (Macintosh)" and
 * "CSV (MS-DOS)". Node 20 decodes the first wrongly, and no browser knows the last.
 */
export const CODE_PAGES = {
  'windows-1252': (): string =>
    '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ' +
    String.fromCharCode(...UPPER_BYTES.subarray(32)),
  macintosh: (): string => new TextDecoder('macintosh').decode(UPPER_BYTES),
  cp850: (): string =>
    'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
    '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0',
};
export type CodePage = keyof typeof CODE_PAGES;

export function decodeCodePage(bytes: Uint8Array, page: CodePage): string {
  const upper = CODE_PAGES[page]();
  const units = new Uint16Array(bytes).map((byte) =>
    byte < 128 ? byte : upper.charCodeAt(byte - 128),
  );
  return new TextDecoder('utf-16le').decode(units);
}
