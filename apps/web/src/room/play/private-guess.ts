import type { GuessItem, View } from '@forca/engine';

/** The guess on this seat's own that was judged between two views. No text counts twice. */
export function newPrivateGuess({ you }: View, before: View): GuessItem | undefined {
  return you.lastGuess?.text === before.you.lastGuess?.text ? undefined : you.lastGuess;
}
