import { turnsUntil, type RoundView } from '@forca/engine';
import { playSound } from '../../../app/sound.ts';
import { terms } from '../../../board/terms.ts';
import { explain, t } from '../../../i18n/text.svelte.ts';
import { notices } from '../../../ui/notices.svelte.ts';
import Feed from '../../play/Feed.svelte';
import { hasSolved, wasOutguessed } from '../../play/own-part.ts';
import RoundBoard from '../../play/RoundBoard.svelte';
import { namesOf, otherSolvers, whoHasIt } from '../../play/solvers.ts';
import type { RoomSession } from '../../session.svelte.ts';
import { newPrivateGuess, skipOffline, type Headline, type ModePage } from '../mode.ts';

function guessing(session: RoomSession, round: RoundView): Headline {
  const { view } = session;
  const { you } = view;
  const seat = round.turn?.seat;
  if (session.isMe(seat))
    return { title: t.room.yourTurn, tone: 'mine', seat, note: whoHasIt(session) };
  const title = t.room.turnOf(session.nameOf(seat));
  if (you.playsFor) return { title, tone: 'mine', seat, note: t.room.enterForTeam };
  const button = skipOffline(session, seat);
  if (hasSolved(view)) return { title: t.room.youHaveIt, tone: 'won', note: title, button };
  const wait = turnsUntil(view, you.seat ?? '');
  const waitNote = wait === null ? undefined : t.room.turnsUntil(wait);
  const note = round.out.includes(you.seat ?? '') ? explain({ code: 'out-of-round' }) : waitNote;
  return { title, tone: 'waiting', seat, note: you.seat ? note : whoHasIt(session), button };
}

function revealed(session: RoomSession, round: RoundView): Headline {
  if (round.outcome === 'lost') return { title: t.room.lost, tone: 'lost' };
  const { view } = session;
  const others = otherSolvers(session);
  const names = namesOf(session, others);
  if (hasSolved(view)) {
    const note = others.length > 0 ? t.room.alsoSolved(names) : undefined;
    return { title: t.room.youSolved, tone: 'won', note };
  }
  // The result names a solver who has left since.
  const first = session.mask(view.results.at(-1)?.solver ?? t.room.someone);
  const title = others.length > 1 ? t.room.severalSolved(names) : t.room.solved(names || first);
  return wasOutguessed(view)
    ? { title, tone: 'waiting', seat: round.solvers?.[0], note: t.room.notYou }
    : { title, tone: 'won' };
}

export default {
  Area: RoundBoard,
  screen: { loadScene: () => import('../../screen/SharedScene.svelte'), Side: Feed, leaders: 8 },
  guessing,
  revealed,

  cue(session, round, before) {
    const guess = newPrivateGuess(session.view, before);
    if (!guess || round.outcome) return;
    if (guess.verdict === 'almost') notices.show(t.board.almost);
    else if (guess.verdict === 'hit')
      notices.announce(`${guess.points} ${t.room.points(guess.points)}`);
    else {
      playSound('miss');
      notices.show(t.room.wrongTry(terms.write(session.mask(guess.text))));
    }
  },
} satisfies ModePage;
