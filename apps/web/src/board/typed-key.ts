import type { Alphabet } from '@forca/engine';

const TAKES_TYPING = 'input:not([type=radio], [type=checkbox]), textarea, select, dialog';

/**
 * The key that a press on the physical keyboard plays, if any. A dead key plays nothing, and the
 * letter after it arrives with its accent.
 */
export function typedKey(event: KeyboardEvent, alphabet: Alphabet): string | undefined {
  // Windows reports AltGr, which types letters, as Ctrl with Alt.
  const modified = (event.ctrlKey || event.altKey) && !event.getModifierState('AltGraph');
  if (modified || event.metaKey || event.repeat) return undefined;
  if (event.target instanceof Element && event.target.closest(TAKES_TYPING)) return undefined;
  return alphabet.keyOf(event.key);
}
