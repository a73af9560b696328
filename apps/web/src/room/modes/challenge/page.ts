import type { RoundView } from '@forca/engine';
import { t } from '../../../i18n/text.svelte.ts';
import { notices } from '../../../ui/notices.svelte.ts';
import RoundBoard from '../../play/RoundBoard.svelte';
import type { RoomSession } from '../../session.svelte.ts';
import { cueOwnBoard, type Headline, type ModePage } from '../mode.ts';

/** Such as "2 of 3 got it · 1 guessing". Empty until someone has opened the link. */
function progressOf({ race, solvers = [] }: RoundView): string {
  const racers = Object.values(race?.racers ?? {});
  const playing = racers.filter(({ status }) => status === 'playing').length;
  const finished = racers.length - playing;
  return [
    finished > 0 && t.challenge.tally(solvers.length, finished),
    playing > 0 && t.challenge.guessing(playing),
  ]
    .filter(Boolean)
    .join(' · ');
}

function guessing(session: RoomSession, round: RoundView): Headline {
  const { you } = session.view;
  const seat = round.setter;
  const sender = session.nameOf(seat);
  if (session.isMe(seat)) {
    const progress = progressOf(round);
    return progress
      ? { title: progress, tone: 'waiting', seat }
      : { title: t.challenge.ready, tone: 'waiting', seat, note: t.challenge.share };
  }
  if (!round.race?.racers[you.seat ?? '']) {
    return { title: t.challenge.from(sender), tone: 'waiting', seat, note: progressOf(round) };
  }
  const note = you.lastGuess ? t.race.points(you.points ?? 0) : t.challenge.oneTry;
  return { title: t.challenge.guess(sender), tone: 'mine', seat, note };
}

export default {
  Area: RoundBoard,
  screen: { loadScene: () => import('../race/on-demand/Scene.svelte'), leaders: 0, wide: true },
  guessing,

  revealed: (_session, { outcome }) =>
    outcome === 'won'
      ? { title: t.room.youSolved, tone: 'won', note: t.challenge.played }
      : { title: t.challenge.lost, tone: 'lost', note: t.challenge.played },

  cue(session, round, before) {
    for (const seat of round.out) {
      if (session.isMe(seat) || before.round?.out.includes(seat)) continue;
      const racer = round.race?.racers[seat];
      const result =
        racer?.status === 'won' ? t.challenge.solved(racer.errors) : t.challenge.missed;
      notices.announce(`${session.nameOf(seat)}: ${result}`);
    }
    cueOwnBoard(session, before, guessing(session, round));
  },
} satisfies ModePage;
