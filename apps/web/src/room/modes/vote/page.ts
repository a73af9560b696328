import { isGuesser, type RoundView, type View } from '@forca/engine';
import { playSound } from '../../../app/sound.ts';
import { terms } from '../../../board/terms.ts';
import { explain, t } from '../../../i18n/text.svelte.ts';
import { notices } from '../../../ui/notices.svelte.ts';
import { skipping } from '../../menu/actions.ts';
import { hasSolved, wasOutguessed, wonBySecretTry } from '../../play/own-part.ts';
import { whoHasIt } from '../../play/solvers.ts';
import type { RoomSession } from '../../session.svelte.ts';
import { newPrivateGuess, type Headline, type ModePage } from '../mode.ts';
import Poll from './Poll.svelte';
import { ballotLine } from './Poll.svelte';
import VoteArea from './VoteArea.svelte';

function guessing(session: RoomSession, round: RoundView): Headline {
  const { view } = session;
  const { you } = view;
  const { voted = 0, voters = 0, closing } = round.vote ?? {};
  const turnout = t.vote.turnout(voted, voters);
  // An empty ballot plays nothing, so a double tap cannot close two.
  const button = you.maySkip && voted > 0 ? skipping(view) : undefined;
  if (!isGuesser(view, you.seat)) {
    const title = closing ? t.vote.lastCall : t.vote.voting;
    return { title, tone: 'waiting', note: you.seat ? undefined : whoHasIt(session), button };
  }
  if (you.lastGuess?.verdict === 'hit') {
    return { title: t.room.youSolved, tone: 'won', note: t.room.keepSecret, button };
  }
  if (you.lastGuess?.verdict === 'out') {
    return { title: explain({ code: 'out-of-round' }), tone: 'lost', button };
  }
  if (!you.vote)
    return { title: closing ? t.vote.lastCall : t.vote.open, tone: 'mine', note: turnout, button };
  const title = t.vote.yours(terms.write(you.vote));
  return { title, tone: 'waiting', note: t.vote.mayChange, button };
}

function revealed({ view }: RoomSession, round: RoundView): Headline {
  const { outcome, solvers = [] } = round;
  const note = solvers.length > 0 ? t.vote.alone(solvers.length) : undefined;
  if (outcome === 'won' && !wonBySecretTry(view, round))
    return { title: t.vote.together, tone: 'won', note };
  if (hasSolved(view)) return { title: t.room.youSolved, tone: 'won', note };
  if (outcome === 'lost' || !note) return { title: t.vote.escaped, tone: 'lost', note };
  return wasOutguessed(view)
    ? { title: note, tone: 'waiting', seat: solvers[0], note: t.room.notYou }
    : { title: note, tone: 'won' };
}

function cueWordTry(session: RoomSession, round: RoundView, before: View): void {
  const guess = newPrivateGuess(session.view, before);
  if (!guess || round.outcome) return;
  // No sound: it would tell a neighbour.
  if (guess.verdict === 'almost') notices.show(t.board.almost);
  else if (guess.verdict === 'miss')
    notices.show(t.vote.wrongWord(terms.write(session.mask(guess.text))));
  else notices.announce(guessing(session, round).title);
}

function cueBallot(round: RoundView, before: View): void {
  const { last, closing } = round.vote ?? {};
  if (closing && !before.round?.vote?.closing) notices.announce(t.vote.lastCall);
  if (!last || last.turn === before.round?.vote?.last?.turn || round.outcome) return;
  if (last.verdict === 'hit' || last.verdict === 'miss') playSound(last.verdict);
  notices.announce(ballotLine(last));
  notices.announce(t.board.errorsLeft(terms.lives - round.errors));
}

export default {
  Area: VoteArea,
  Side: Poll,
  screen: { loadScene: () => import('../../screen/SharedScene.svelte'), Side: Poll, leaders: 3 },
  guessing,
  revealed,

  cue(session, round, before) {
    cueWordTry(session, round, before);
    cueBallot(round, before);
  },
} satisfies ModePage;
