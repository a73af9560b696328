/**
 * Gives the focus to the keys, or to what stands in their place, and says whether the page has
 * them. Left on a button, the focus would let Enter or Space press it again in mid-game.
 */
export function focusBoard(): boolean {
  const board = document.querySelector<HTMLElement>('[data-board]');
  board?.focus({ preventScroll: true });
  return board !== null;
}
