import type { BoardStatus, RoundView } from '@forca/engine';

/** How the shared board is drawn. A voided round is neither won nor lost. */
export function boardStatus({ outcome }: RoundView): BoardStatus {
  return outcome === 'won' || outcome === 'lost' ? outcome : 'playing';
}
