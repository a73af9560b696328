import type { SeatId } from '@forca/engine';
import { t } from '../../i18n/text.svelte.ts';
import type { RoomSession } from '../session.svelte.ts';
import type { Action } from './action.ts';

/** What this viewer may do to a player. */
export function playerActions(session: RoomSession, seat: SeatId): Action[] {
  if (!session.isHost || session.isMe(seat) || seat === session.view.owner) return [];
  const name = session.nameOf(seat);
  return [
    {
      label: t.lobby.remove(name),
      icon: 'cross',
      warning: t.lobby.removeWarning(name),
      request: { type: 'kick', seat },
    },
  ];
}
