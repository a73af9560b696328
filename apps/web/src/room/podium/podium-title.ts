import { standingsOf } from '@forca/engine';
import { interfaceLanguage, t } from '../../i18n/text.svelte.ts';
import type { RoomSession } from '../session.svelte.ts';
import { STEPS } from './leaders.ts';

/** Who has won the game, in a sentence. */
export function podiumTitle(session: RoomSession): string {
  if (!session.view.settings.ranking) return t.results.wellPlayed;
  const winners = standingsOf(session.view).filter(({ place }) => place === 1);
  const names = new Intl.ListFormat(interfaceLanguage()).format(winners.map(({ name }) => name));
  if (winners.length === 0) return t.room.gameOver;
  if (winners.length > STEPS) return t.results.manyTie(winners.length);
  if (winners.length > 1) return t.results.tie(names);
  return session.isMe(winners[0]?.seat) ? t.results.youWin : t.results.wins(names);
}
