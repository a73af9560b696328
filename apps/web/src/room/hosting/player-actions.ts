import type { SeatId } from '@forca/engine';
import { t } from '../../i18n/text.svelte.ts';
import type { Action } from '../menu/action.ts';
import type { RoomSession } from '../session.svelte.ts';

/** What the host may do to someone else's seat, the mildest first. */
export function playerActions(session: RoomSession, seat: SeatId): Action[] {
  const player = session.view.players[seat];
  if (!player || session.isMe(seat)) return [];
  const { name, bot, team, online } = player;
  const words = t.hosting;
  const kick = { label: words.remove(name), request: { type: 'kick', seat } } as const;
  if (bot || team) return [{ ...kick, warning: words.removeNow }];

  const handOver: Action = {
    label: words.handOver(name),
    warning: words.handOverAbout,
    request: { type: 'handOver', seat },
  };
  return [
    ...(online && session.isMe(session.view.owner) ? [handOver] : []),
    { ...kick, warning: words.removeAbout },
    { label: words.ban(name), warning: words.banAbout, request: { type: 'ban', seat } },
  ];
}
