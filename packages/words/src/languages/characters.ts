// How the family filter reads typed text: what each character may stand for, and where words part.

export interface Character {
  /** Which item of `splitText` it comes from. A ligature gives several characters. */
  source: number;
  /** In lower case, with its accent. */
  typed: string;
  /** The unaccented letters that it may stand for. */
  letters: string;
  kind: 'upper' | 'lower' | 'digit' | 'other';
}

/** Invisible characters stay with the one before, so that they neither hide a word nor split one. */
const VISIBLE = /[^][\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]*/gu;
const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;

/** Digits, symbols and Cyrillic letters. */
// prettier-ignore
const LOOK_ALIKES: Partial<Record<string, string>> = {
  0: 'o', 1: 'il', 3: 'e', 4: 'a', 5: 's', 6: 'g', 7: 't', 8: 'b', 9: 'g', '@': 'a', $: 's',
  а: 'a', е: 'e', і: 'i', о: 'o', р: 'p', с: 'c', ѕ: 's', у: 'y', х: 'x',
};
/** These are punctuation unless a letter follows. */
const INNER_LOOK_ALIKES: Partial<Record<string, string>> = { '!': 'i', '*': 'aeiou' };

export const splitText = (text: string): string[] => text.match(VISIBLE) ?? [];

export const withoutAccents = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '');

function kindOf(character: string): Character['kind'] {
  if (/\p{Lu}/u.test(character)) return 'upper';
  if (/\p{L}/u.test(character)) return 'lower';
  return /\d/.test(character) ? 'digit' : 'other';
}

const isLetter = (character?: Character): boolean =>
  character?.kind === 'upper' || character?.kind === 'lower';

export function readCharacters(text: string): Character[] {
  const characters = splitText(text).flatMap((item, source) =>
    // A long pile of accents is slow to normalise, and changes no letter.
    splitText(item.slice(0, 8).replace(INVISIBLE, '').normalize('NFKC')).map((character) => {
      const typed = character.toLowerCase();
      const letters = LOOK_ALIKES[typed] ?? withoutAccents(typed);
      return { source, typed, letters, kind: kindOf(character) };
    }),
  );
  return characters.map((character, at) => {
    const letters = INNER_LOOK_ALIKES[character.typed];
    return letters && isLetter(characters[at + 1]) ? { ...character, letters } : character;
  });
}

/** Whether a capital starts a word, as in `MeuNome` and `meuNOME`, but not `CuSO4` or `cUrIoSo`. */
function isCamelCase(characters: readonly Character[], at: number): boolean {
  const isLower = (offset: number): boolean => characters[at + offset]?.kind === 'lower';
  return characters[at]?.kind === 'upper' && ([1, 2].every(isLower) || [-1, -2].every(isLower));
}

export const canStartWord = (characters: readonly Character[], at: number): boolean =>
  !isLetter(characters[at - 1]) || isCamelCase(characters, at);

/** `at` is the place after the word's last character. */
export const canEndWord = (characters: readonly Character[], at: number): boolean =>
  !isLetter(characters[at]) || isCamelCase(characters, at);

/**
 * Drops the dots, dashes and underscores, and the spaces among three or more lone letters.
 * Two are too few (`c u later`), and letters with commas between them are a player's guesses.
 */
export function withoutSeparators(characters: readonly Character[]): Character[] {
  const shapeOf = ({ typed, kind }: Character): string => {
    if (kind !== 'other' || /[@$']/.test(typed)) return 'x';
    if (/\s/.test(typed)) return ' ';
    return /[._-]/.test(typed) ? '.' : ',';
  };
  const shape = characters
    .map(shapeOf)
    .join('')
    .replace(/\bx(?:[ .]{1,3}x(?!x)){2,}/g, (spaced) => spaced.replaceAll(' ', '.'));
  return characters.filter((_, at) => shape[at] !== '.');
}
