/** No vowels, so that no code spells a word, and nothing that looks like another character. */
export const CODE_CHARACTERS = 'BCDFGHJKMNPQRTVWX346789';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_CHARACTERS}]{${CODE_LENGTH}}$`);

function typedCodeOf(text: string): string {
  const inLink = /\/r\/([^/?#\s]+)/i.exec(text)?.[1];
  return (inLink ?? text).replace(/[\s.-]/g, '').toUpperCase();
}

/** The characters that keep text of the right length from being a code. None for any other text. */
export function strayCodeCharacters(text: string): string[] {
  const typed = [...typedCodeOf(text)];
  if (typed.length !== CODE_LENGTH) return [];
  return [...new Set(typed)].filter((character) => !CODE_CHARACTERS.includes(character));
}

/** Reads a code in any case, with spaces or dashes, or out of a whole link. */
export function parseRoomCode(text: string): string | undefined {
  const code = typedCodeOf(text);
  return CODE.test(code) ? code : undefined;
}

// A seat's key travels in a link's fragment, which browsers send to no server.
const KEY_IN_FRAGMENT = /#seat=([\w-]{22,64})/;

export function seatLink(invite: string, key: string): string {
  return `${invite}#seat=${key}`;
}

/** The key in a seat's private link. Undefined for a plain invite. */
export function linkedKey(link: string): string | undefined {
  return KEY_IN_FRAGMENT.exec(link)?.[1];
}
