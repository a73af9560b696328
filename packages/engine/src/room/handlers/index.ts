import { refuse, type Refusal } from '../../refusal.ts';
import type { Command, CommandType, Request } from '../commands.ts';
import { comeBack } from '../presence.ts';
import { whyNotHost } from '../rights.ts';
import type { Room, Seat } from '../state.ts';
import { attendance } from './attendance.ts';
import { guessing } from './guessing.ts';
import type { Handlers } from './handler.ts';
import { hosting } from './hosting.ts';
import { setting } from './setting.ts';

/** Enough to recognise a resend: a client has far fewer commands unanswered at a time. */
const REMEMBERED_COMMANDS = 32;

const HANDLERS: Handlers<CommandType> = { ...attendance, ...guessing, ...hosting, ...setting };

function handle<Type extends CommandType>(
  room: Room,
  seat: Seat,
  request: Request<Type>,
): Refusal | void {
  return HANDLERS[request.type](room, seat, request);
}

export function runCommand(room: Room, seat: Seat, command: Command): Refusal | void {
  if (command.roundId !== undefined && command.roundId !== room.round?.id) return refuse('stale');
  seat.commandIds = [...seat.commandIds.slice(1 - REMEMBERED_COMMANDS), command.id];
  comeBack(room, seat);
  const forbidden = command.type in hosting ? whyNotHost(room, seat) : undefined;
  return forbidden ?? handle(room, seat, command);
}
