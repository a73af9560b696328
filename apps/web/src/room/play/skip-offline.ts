import type { RoundView, SeatId } from '@forca/engine';
import { t } from '../../i18n/text.svelte.ts';
import type { RoomSession } from '../session.svelte.ts';
import type { Headline } from './headline.ts';

/** The banner's way past an offline seat that the game waits for. */
export function skipOffline(
  { view }: RoomSession,
  round: RoundView,
  seat: SeatId | null | undefined,
): Headline['button'] {
  if (!view.you.maySkip || view.players[seat ?? '']?.online) return undefined;
  return { label: t.room.skip, request: { type: 'skip', turn: round.turn?.id } };
}
