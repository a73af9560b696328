import { turnsUntil } from '@forca/engine';
import { explain } from '../../i18n/explain.ts';
import { t } from '../../i18n/text.svelte.ts';
import type { ModePage } from '../mode-pages.svelte.ts';
import RoundBoard from '../play/RoundBoard.svelte';
import { skipOffline } from '../play/skip-offline.ts';

export default {
  Area: RoundBoard,

  guessing(session, round) {
    const { you } = session.view;
    const seat = round.turn?.seat;
    if (session.isMe(seat)) return { title: t.room.yourTurn, tone: 'mine', seat };
    const title = t.room.turnOf(session.nameOf(seat));
    if (you.playsFor) return { title, tone: 'mine', seat, note: t.room.enterForTeam };
    const wait = turnsUntil(session.view, you.seat ?? '');
    const waitNote = wait === null ? undefined : t.room.turnsUntil(wait);
    return {
      title,
      tone: 'waiting',
      seat,
      note: round.out.includes(you.seat ?? '') ? explain({ code: 'out-of-round' }) : waitNote,
      button: skipOffline(session, round, seat),
    };
  },
} satisfies ModePage;
