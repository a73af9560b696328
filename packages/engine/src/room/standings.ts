import type { PlayerView, SeatId, SharedView } from './view-types.ts';

export interface Standing extends PlayerView {
  seat: SeatId;
  /** Equal scores share a place. */
  place: number;
}

/** The ranked players, best first and in seat order among equals. */
export function standingsOf({ order, players }: SharedView): Standing[] {
  const sorted = order
    .flatMap((seat) => (players[seat]?.ranked ? [{ seat, ...players[seat] }] : []))
    .sort((one, other) => other.score - one.score);
  return sorted.map((player) => ({
    ...player,
    place: sorted.findIndex(({ score }) => score === player.score) + 1,
  }));
}

/** How many others guess before `seat` does, or null when it has no turn coming this round. */
export function turnsUntil({ order, players, round }: SharedView, seat: SeatId): number | null {
  const holder = round?.turn?.seat;
  if (!holder) return null;
  const start = order.indexOf(holder);
  const queue = [...order.slice(start), ...order.slice(0, start)].filter(
    (id) =>
      players[id]?.ranked && !players[id].away && id !== round.setter && !round.out.includes(id),
  );
  return queue.includes(seat) ? queue.indexOf(seat) : null;
}
