// A seat's latest accepted commands, oldest first, each followed by a space. They are one string
// because a room is serialised at every guess, where a list of short strings is slow.
import type { Room, Seat } from './state.ts';

/** Enough to recognise a resend: a client has far fewer commands unanswered at a time. */
const REMEMBERED = 32;
/** The ids are most of a large room, which is written whole. Our client needs one for each tab. */
const REMEMBERED_IN_A_CROWD = 8;
const CROWD = 16;

function entryOf(id: string): string {
  return `${id.replaceAll('%', '%25').replaceAll(' ', '%20')} `;
}

export function remembersCommand({ commandIds }: Seat, id: string): boolean {
  const entry = entryOf(id);
  return commandIds.startsWith(entry) || commandIds.includes(` ${entry}`);
}

export function rememberCommand(room: Room, seat: Seat, id: string): void {
  const ids = seat.commandIds + entryOf(id);
  let kept = room.seats.length > CROWD ? REMEMBERED_IN_A_CROWD : REMEMBERED;
  let start = ids.length - 1;
  while (kept-- > 0 && start > 0) start = ids.lastIndexOf(' ', start - 1);
  seat.commandIds = ids.slice(start + 1);
}
