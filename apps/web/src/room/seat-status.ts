import { claimSeat } from '@forca/client';
import type { ClaimStatus } from '@forca/protocol';
import { urlOf } from '../app/address.ts';
import { forgetSeat, type SavedSeat } from './saved-seats.ts';

/**
 * Asks where a saved key stands, and forgets one that opens nothing any more. A banned key is kept,
 * since it is what keeps this browser out. Undefined when the server cannot say.
 */
export async function checkSeat(seat: SavedSeat): Promise<ClaimStatus | undefined> {
  const answer = await claimSeat(urlOf('.'), seat.code, { key: seat.key });
  if (!answer.ok && answer.code !== 'room-not-found') return undefined;
  const standing = answer.ok ? answer.value : ({ status: 'none' } as const);
  if (standing.status === 'none') forgetSeat(seat);
  return standing;
}
