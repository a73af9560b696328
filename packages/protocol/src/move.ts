// Nearly every update is one letter played on a shared board, so that has a short form. Whatever
// the short form does not explain goes in the update's patch, so it can never make a view wrong.
import type { SeatId, SharedView, Verdict } from '@forca/engine';

export type Move = [
  seat: SeatId,
  letter: string,
  verdict: Verdict,
  points: number,
  /** The cells that the letter fills, by position. */
  cells: Record<number, string>,
  turn: number,
  nextSeat: SeatId | null,
];

/** The letter that leads from one view to the other, if that is what happened. */
export function moveBetween(before: SharedView, after: SharedView): Move | undefined {
  const [was, round] = [before.round, after.round];
  if (!was || round?.id !== was.id || round.feed.length !== was.feed.length + 1) return undefined;
  const item = round.feed.at(-1);
  if (item?.kind !== 'letter') return undefined;

  const cells: Move[4] = {};
  round.face.board.forEach((cell, position) => {
    if (cell !== null && cell !== was.face.board[position]) cells[position] = cell;
  });
  const { id = 0, seat = null } = round.turn ?? {};
  return [item.seat, item.text, item.verdict, item.points, cells, id, seat];
}

export function playMove(view: SharedView, move: Move): SharedView {
  const [seat, text, verdict, points, cells, id, nextSeat] = move;
  const { round, players } = view;
  const player = players[seat];
  if (!round || !player) return view;
  return {
    ...view,
    players: { ...players, [seat]: { ...player, score: player.score + points } },
    round: {
      ...round,
      face: {
        board: round.face.board.map((cell, position) => cells[position] ?? cell),
        tried: [...round.face.tried, text],
        errors: round.face.errors + (verdict === 'miss' ? 1 : 0),
      },
      feed: [...round.feed, { kind: 'letter', seat, text, verdict, points }],
      turn: { id, seat: nextSeat },
    },
  };
}
