import { LIMITS, type RuleCode } from '@forca/engine';

/** A function gets the piece of input that caused the refusal, if the refusal names one. */
type Message = string | ((detail?: string) => string);

const refusals: Record<RuleCode, Message> = {
  'bad-character': (character = '?') => `“${character}” is not on the game’s keyboard.`,
  'secret-too-short': `The word needs at least ${LIMITS.secretLetters} letters.`,
  'secret-too-long': `The word can have up to ${LIMITS.secretLength} characters.`,
  'hint-too-long': `The hint can have up to ${LIMITS.hintLength} characters.`,
  'category-too-long': `The category can have up to ${LIMITS.categoryLength} characters.`,
  'invalid-guess': (character) =>
    character ? `“${character}” is not a letter of this game.` : 'Guess a letter or a word.',
  repeat: 'That was already tried. It cost you nothing.',
  'no-hint': 'This word has no hint.',
  'hint-shown': 'The hint is already showing.',
  'wrong-phase': 'That cannot be done right now.',
  'bad-name': `Write a name of 1 to ${LIMITS.nameLength} characters.`,
  'room-full': `This room is full: it seats ${LIMITS.players} players.`,
  'no-seat': 'You have no seat in this room.',
  'unknown-seat': 'That player is no longer here.',
  'not-host': 'Only the host can do that.',
  'not-setter': 'Someone else is choosing the word.',
  'not-your-turn': 'It is not your turn yet.',
  'setter-cannot-guess': 'You chose this word, so you cannot guess.',
  'out-of-round': 'You are out until the next round.',
  stale: 'The game had moved on, so that was not played.',
  'needs-guesser': 'The game needs one more player.',
  'too-late': 'It is too late for that.',
  'not-allowed': 'You cannot do that in this room.',
};

export default refusals;
