import { standingsOf, type SeatId, type View } from '@forca/engine';
import { toned, type Line, type Span } from '../terminal/line.ts';
import { dotted } from './dotted.ts';
import type { JoinMessages } from './messages/index.ts';

/** So that a full room leaves space for the board. The player's own seat is always listed. */
const LISTED = 8;

function shortlist<Item>(items: Item[], isMine: (item: Item) => boolean): Item[] {
  return items.filter((item, index) => index < LISTED || isMine(item));
}

/** Everyone in seat order, with their scores once the game is on. */
export function playersLine(view: View, text: JoinMessages): Line {
  const listed = shortlist(view.order, (seat) => seat === view.you.seat);
  const entries = listed.map((seat) => playerSpan(view, seat, text));
  return dotted(entries, view.order.length);
}

function playerSpan(view: View, seat: SeatId, text: JoinMessages): Span {
  const player = view.players[seat];
  if (!player) return '';
  const tags = [
    seat === view.you.seat && text.tags.you,
    seat === view.host && text.tags.host,
    player.online ? player.away && text.tags.away : text.tags.offline,
  ].filter(Boolean);
  const score = view.round && player.ranked && view.settings.ranking ? `: ${player.score}` : '';
  const label = `${player.name}${tags.length > 0 ? ` (${tags.join(', ')})` : ''}${score}`;
  if (seat === view.round?.turn?.seat) return toned('accent', label);
  return player.online ? label : toned('faint', label);
}

/** A room with no public ranking shows each player only their own score. */
export function podiumLines(view: View, text: JoinMessages): Line[] {
  if (!view.settings.ranking) {
    const me = view.players[view.you.seat ?? ''];
    return me?.ranked ? [`${text.score}: ${me.score}`] : [];
  }
  const standings = shortlist(standingsOf(view), ({ seat }) => seat === view.you.seat);
  return standings.map(({ place, name, score, seat }) => {
    const you = seat === view.you.seat ? ` (${text.tags.you})` : '';
    const row = `${place}. ${name}${you}: ${score}`;
    return ['  ', place === 1 ? toned('good', row) : row];
  });
}
