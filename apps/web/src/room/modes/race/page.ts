import type { RoundView } from '@forca/engine';
import { t } from '../../../i18n/text.svelte.ts';
import { notices } from '../../../ui/notices.svelte.ts';
import { skipping } from '../../menu/actions.ts';
import { wasOutguessed } from '../../play/own-part.ts';
import type { RoomSession } from '../../session.svelte.ts';
import { cueLastCall, cueOwnBoard, type Headline, type ModePage } from '../mode.ts';
import OtherRacers from './OtherRacers.svelte';
import RaceArea from './RaceArea.svelte';

function racerCount(round: RoundView): number {
  return Object.keys(round.race?.racers ?? {}).length;
}

function placeOf({ view }: RoomSession, round: RoundView): number {
  return (round.solvers ?? []).indexOf(view.you.seat ?? '') + 1;
}

function guessing(session: RoomSession, round: RoundView): Headline {
  const { you } = session.view;
  const own = round.race?.racers[you.seat ?? ''];
  const closing = round.race?.closing;
  if (own?.status === 'playing') {
    const urging = round.solvers?.length ? t.race.goOn : t.race.go;
    const title = closing ? t.race.lastCall : urging;
    return { title, tone: 'mine', note: t.race.points(you.points ?? 0) };
  }
  const note = closing ? t.race.closing : t.race.done(round.out.length, racerCount(round));
  // With a timer the race ends by itself, and the menu has this for the host in any case.
  const button = you.maySkip && !session.view.clockMs ? skipping(session.view) : undefined;
  if (!own) return { title: t.race.late, tone: 'waiting', note, button };
  const title = own.status === 'won' ? t.race.solved(placeOf(session, round)) : t.race.out;
  return { title, tone: own.status, note, button };
}

export default {
  Area: RaceArea,
  Side: OtherRacers,
  screen: { loadScene: () => import('./on-demand/Scene.svelte'), leaders: 12, wide: true },
  guessing,

  revealed(session, round) {
    const { solvers = [] } = round;
    if (solvers.length === 0) return { title: t.room.lost, tone: 'lost' };
    const place = placeOf(session, round);
    const first = session.mask(session.view.results.at(-1)?.solver ?? t.room.someone);
    const title = place > 0 ? t.race.solved(place) : t.race.first(first);
    const note = t.race.solvers(solvers.length, Math.max(solvers.length, racerCount(round)));
    return wasOutguessed(session.view)
      ? { title, tone: 'waiting', seat: solvers[0], note }
      : { title, tone: 'won', note };
  },

  cue(session, round, before) {
    const first = round.solvers?.[0];
    if (first && !before.round?.solvers?.length && !session.isMe(first) && !round.outcome) {
      notices.announce(t.race.first(session.nameOf(first)));
    }
    const headline = guessing(session, round);
    cueLastCall(session, before, headline);
    cueOwnBoard(session, before, headline);
  },
} satisfies ModePage;
