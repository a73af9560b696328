import type { OwnView, RoundView, SharedRound, SharedView, View } from './view-types.ts';

/** Puts the three parts of a view together. Servers and clients both do, so they agree. */
export function present(shared: SharedView, you: OwnView, remainingMs: number | null): View {
  const round = shared.round && presentRound(shared.round, you, remainingMs);
  return { ...shared, you, round, remainingMs };
}

function presentRound(shared: SharedRound, you: OwnView, remainingMs: number | null): RoundView {
  const face = you.face ?? shared.face;
  const round: RoundView = {
    ...shared,
    ...face,
    turn: shared.turn && { ...shared.turn, remainingMs },
  };
  const hint = you.hint ?? shared.shownHint;
  // A client presents its previous view again, which may still hold the last round's.
  if (hint === undefined) delete round.hint;
  else round.hint = hint;
  if (!face.almost) delete round.almost;
  return round;
}
