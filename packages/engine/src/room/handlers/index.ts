import { refuse, type Refusal } from '../../refusal.ts';
import { rememberCommand } from '../command-ids.ts';
import type { Command, CommandType, Request } from '../commands.ts';
import { comeBack } from '../presence.ts';
import { whyNotHost } from '../rights.ts';
import type { Room, Seat } from '../state.ts';
import { attendance } from './attendance.ts';
import { guessing } from './guessing.ts';
import type { Handlers } from './handler.ts';
import { hosting } from './hosting.ts';
import { moderating } from './moderating.ts';
import { setting } from './setting.ts';

const FOR_THE_HOST = { ...hosting, ...moderating };
const HANDLERS: Handlers<CommandType> = { ...attendance, ...guessing, ...setting, ...FOR_THE_HOST };

function handle<Type extends CommandType>(
  room: Room,
  seat: Seat,
  request: Request<Type>,
): Refusal | void {
  return HANDLERS[request.type](room, seat, request);
}

export function runCommand(room: Room, seat: Seat, command: Command): Refusal | void {
  if (command.roundId !== undefined && command.roundId !== room.round?.id) return refuse('stale');
  rememberCommand(room, seat, command.id);
  comeBack(room, seat);
  const forbidden = command.type in FOR_THE_HOST ? whyNotHost(room, seat) : undefined;
  return forbidden ?? handle(room, seat, command);
}
