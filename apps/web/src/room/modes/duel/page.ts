import { awaitedOf, type RoundView, type View } from '@forca/engine';
import { playSound } from '../../../app/sound.ts';
import { terms } from '../../../board/terms.ts';
import { t } from '../../../i18n/text.svelte.ts';
import { notices } from '../../../ui/notices.svelte.ts';
import { countedSeats } from '../../lobby/summary.ts';
import { skipping } from '../../menu/actions.ts';
import { namesOf } from '../../play/solvers.ts';
import type { RoomSession } from '../../session.svelte.ts';
import { cueLastCall, cueOwnBoard, type Headline, type ModePage } from '../mode.ts';
import DuelArea from './DuelArea.svelte';
import DuelSide from './DuelSide.svelte';
import { endingLine, ownPairing, pairingsOf, rivalLine, rivalOf } from './pairings.ts';

/** With a timer the wait ends by itself, and the menu has this for the host in any case. */
function skipButton({ view }: RoomSession): Headline['button'] {
  const allHere = awaitedOf(view).every((seat) => view.players[seat]?.online);
  return view.you.maySkip && !view.clockMs && !allHere ? skipping(view) : undefined;
}

function choosing(session: RoomSession, round: RoundView): Headline {
  if (session.isMe(round.setter)) {
    const rivals = countedSeats(session.view).filter((seat) => !session.isMe(seat));
    const title =
      rivals.length === 1 ? t.duel.chooseFor(namesOf(session, rivals)) : t.room.youChoose;
    return { title, tone: 'mine', seat: round.setter };
  }
  const awaited = awaitedOf(session.view).filter((seat) => !session.isMe(seat));
  if (awaited.length === 0) return { title: t.room.drawing, tone: 'waiting' };
  const names = namesOf(session, awaited);
  const waiting = { tone: 'waiting', button: skipButton(session) } as const;
  return awaited.length === 1
    ? { ...waiting, title: t.room.choosing(names), seat: awaited[0] }
    : { ...waiting, title: t.duel.choosing(names) };
}

function guessing(session: RoomSession, round: RoundView): Headline {
  const own = ownPairing(session, round);
  const closing = round.race?.closing;
  if (own?.status === 'playing') {
    const urging = own.fromBank ? t.duel.guessAny : t.duel.guess(session.nameOf(own.setter));
    const note = t.race.points(session.view.you.points ?? 0);
    return { title: closing ? t.race.lastCall : urging, tone: 'mine', note };
  }
  const pairings = pairingsOf(round);
  const done = pairings.filter(({ status }) => status !== 'playing');
  const note = closing ? t.race.closing : t.race.done(done.length, pairings.length);
  const button = skipButton(session);
  if (!own) return { title: t.duel.underWay, tone: 'waiting', note, button };
  const title = own.status === 'won' ? t.room.youSolved : t.race.out;
  return { title, tone: own.status, note, button };
}

function revealed(session: RoomSession, round: RoundView): Headline {
  const own = ownPairing(session, round);
  if (own) {
    const rival = rivalOf(session, round);
    const note = rival && rivalLine(session, rival);
    return own.status === 'won'
      ? { title: t.room.youSolved, tone: 'won', note }
      : { title: t.duel.escaped, tone: 'lost', note };
  }
  const { solvers = [] } = round;
  if (solvers.length === 0) return { title: t.room.lost, tone: 'lost' };
  const title = t.room[solvers.length > 1 ? 'severalSolved' : 'solved'](namesOf(session, solvers));
  return { title, tone: 'won', note: t.race.solvers(solvers.length, pairingsOf(round).length) };
}

function cueReady(session: RoomSession, round: RoundView, before: View): void {
  const ready = round.duel?.ready.filter((seat) => !before.round?.duel?.ready.includes(seat));
  if (ready?.length) notices.announce(t.duel.isReady(namesOf(session, ready)));
}

/** The rival's letters would drown the viewer's own, so they are told once those are over. */
function cueRival(session: RoomSession, round: RoundView, before: View): void {
  const rival = rivalOf(session, round);
  const earlier = rival && before.you.boards?.[rival.guesser];
  if (!earlier || round.outcome) return;
  const name = session.nameOf(rival.guesser);
  if (rival.status !== 'playing') {
    if (before.round?.race?.racers[rival.guesser]?.status !== 'playing') return;
    playSound('join');
    notices.announce(rivalLine(session, rival));
  } else if (ownPairing(session, round)?.status !== 'playing') {
    const { face } = rival;
    const found = face.board.find((cell, index) => cell !== earlier.board[index]);
    if (face.errors > earlier.errors) {
      playSound('miss');
      const left = t.board.errorsLeft(terms.lives - face.errors);
      notices.announce(`${t.duel.rivalMiss(name)}. ${left}`);
    } else if (found) {
      playSound('hit');
      notices.announce(t.duel.rivalHit(name, terms.write(found)));
    }
  }
}

/** The viewer's own is told with the headline. */
function cueOtherWords(session: RoomSession, round: RoundView, before: View): void {
  if (!round.outcome || round.outcome === 'void' || before.round?.outcome) return;
  const lines = pairingsOf(round)
    .filter(({ guesser }) => !session.isMe(guesser))
    .map((pairing) => `${endingLine(session, pairing)}: ${session.mask(pairing.word)}.`);
  notices.announce(lines.join(' '));
}

export default {
  Area: DuelArea,
  Side: DuelSide,
  screen: { loadScene: () => import('./on-demand/Scene.svelte'), leaders: 12, wide: true },
  choosing,
  guessing,
  revealed,

  cue(session, round, before) {
    const headline = guessing(session, round);
    cueReady(session, round, before);
    cueLastCall(session, before, headline);
    cueOwnBoard(session, before, headline);
    cueRival(session, round, before);
    cueOtherWords(session, round, before);
  },
} satisfies ModePage;
