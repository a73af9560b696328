import { LIMITS } from '@forca/engine';
import type { ErrorCode } from '@forca/protocol';

/** A function gets the piece of input that caused the refusal, if the refusal names one. */
type Message = string | ((detail?: string) => string);

const refusals: Record<ErrorCode | 'offline', Message> = {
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
  paused: 'The host has paused the game.',
  'word-tried': 'You can try the whole word only once a round.',
  banned: 'The host has banned you from this room.',
  'room-locked': 'This room is locked. Ask the host to open it.',
  'too-many-bots': `A room can have up to ${LIMITS.bots} bots.`,
  'teams-need-turns': 'Teams without a device can only play in turns.',
  'seat-online': 'That player is still connected. Close the game on the other device first.',
  'seat-offline': 'That player is not connected right now.',
  'seat-protected':
    'That seat owns the room or its word list, so it moves only by its private link.',
  'seat-knows-word': 'That player knows the word. Approve once the round is over.',
  'too-many-claims': 'Too many requests are waiting for the host. Try again soon.',
  'not-allowed': 'You cannot do that in this room.',
  'needs-list': 'Add your word list before you start.',
  'bad-message': 'The server did not understand that. Reload the page and try again.',
  'bad-protocol': 'The game was updated. Reload the page to play on.',
  'room-not-found': 'No room has this code. Check it, or ask for a new link.',
  'not-found': 'There is nothing at this address.',
  'spectators-full': `This room already has ${LIMITS.spectators} people watching.`,
  'too-many-tabs': 'This seat is open in too many tabs. Close some and try again.',
  offensive: 'This room has the family filter on. Try other words.',
  'chat-off': 'The host has turned the chat off.',
  'bad-chat': `Write a message of 1 to ${LIMITS.chatLength} characters.`,
  'holds-secret': 'That message gives the word away, so it was not sent.',
  'slow-down': 'Too many messages at once. Wait a moment.',
  'too-large': 'That is too much text to send.',
  'rate-limited': 'Too much at once. Wait a moment and try again.',
  'newer-format': 'This was saved by a newer Forca than the server runs.',
  retry: 'The server could not save that. Try again.',
  offline: 'The server is not answering. Check your connection.',
};

export default refusals;
