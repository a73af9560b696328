import type { Refusal } from '../../refusal.ts';
import type { CommandFields, CommandType } from '../commands.ts';
import type { Room, Seat } from '../state.ts';

/** Changes a draft of the room in place, or refuses, and then the draft is thrown away. */
export type Handler<Type extends CommandType> = (
  room: Room,
  seat: Seat,
  command: CommandFields[Type],
) => Refusal | void;

export type Handlers<Types extends CommandType> = { [Type in Types]: Handler<Type> };
