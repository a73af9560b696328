import { createRoom, refuse, seatByKey, skeletonOf } from '@forca/engine';
import type { Action, Command, Refusal, Result, Room, RoomPlan } from '@forca/engine';
import type { ErrorCode } from '@forca/protocol';
import type { WordFilter } from '@forca/words/offensive';

/** The texts of a command that others would get to read. */
function textsOf(room: Room, command: Command): (string | undefined)[] {
  switch (command.type) {
    case 'setWord':
    case 'prepareWord':
      return [command.word, command.hint, command.category];
    case 'rename':
    case 'addTeam':
      return [command.name];
    case 'guessWord':
      // A drawn word may be harmless in its own language and rude in another.
      return skeletonOf(command.word) === skeletonOf(room.round?.play?.puzzle.word ?? '')
        ? []
        : [command.word];
    default:
      return [];
  }
}

/** Refuses a new name, secret, hint or whole-word guess that the room's filter would not have. */
export function screen(
  filter: WordFilter,
  room: Room,
  action: Action,
): Refusal<'offensive'> | undefined {
  if (!room.settings.familyFilter) return undefined;
  let texts: (string | undefined)[] = [];
  if (action.type === 'command') texts = textsOf(room, action.command);
  if (action.type === 'connect' && !seatByKey(room, action.keyHash)) texts = [action.name];
  return texts.some((text) => text && filter.isOffensive(text)) ? refuse('offensive') : undefined;
}

/** A new room, unless its own filter would not have its creator's name. */
export function createScreenedRoom(
  filter: WordFilter,
  plan: RoomPlan,
  now: number,
): Result<Room, ErrorCode> {
  const room = createRoom(plan, now);
  const rude = room.ok && room.value.settings.familyFilter && filter.isOffensive(plan.name);
  return rude ? refuse('offensive') : room;
}
