import type { RacerView, RoundView, SeatId, View } from '@forca/engine';

export interface Lane extends RacerView {
  seat: SeatId;
  /** 0 until they solve it. */
  place: number;
}

/** The racers other than the viewer: leaders first, or in seat order where nobody is ranked. */
export function lanesOf({ order, you, settings }: View, { race, solvers = [] }: RoundView): Lane[] {
  const lanes = order.flatMap((seat) => {
    const racer = seat !== you.seat && race?.racers[seat];
    return racer ? [{ ...racer, seat, place: solvers.indexOf(seat) + 1 }] : [];
  });
  if (!settings.ranking) return lanes;
  const finish = ({ place }: Lane): number => place || order.length + 1;
  return lanes.sort((one, other) => finish(one) - finish(other) || other.found - one.found);
}
