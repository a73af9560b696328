// What is happening in a room, in words.
import type { FeedItem, RoundView, SeatId, View } from '@forca/engine';
import { toned, type Line, type Span } from '../terminal/line.ts';
import { signed } from '../terminal/messages.ts';
import { isAway, mayGuess, mustSetWord } from './intent.ts';
import type { JoinMessages } from './messages/index.ts';

const FEED_LINES = 2;

function nameOf({ players }: View, seat: SeatId, text: JoinMessages): string {
  return players[seat]?.name ?? text.someone;
}

export function feedLines(view: View, { feed }: RoundView, text: JoinMessages): Line[] {
  const { lastGuess } = view.you;
  // A private guess, in a race or a vote, is not in the feed.
  const items = (lastGuess ? [...feed, lastGuess] : feed).slice(-FEED_LINES);
  return items.map((item) => tell(item, nameOf(view, item.seat, text), text));
}

function tell(item: FeedItem, name: string, { feed }: JoinMessages): string {
  switch (item.kind) {
    case 'letter':
    case 'word':
      return feed[item.verdict](name, item.text) + signed(item.points);
    case 'hint':
      return feed.hint(name) + signed(item.points);
    default:
      return feed[item.kind](name);
  }
}

/** Whose move it is. */
export function statusLine(view: View, text: JoinMessages): Span {
  const { phase, round, you, host, paused } = view;
  const { status } = text;
  if (phase === 'finished') return toned('strong', status.finished);
  if (round?.outcome) {
    const tone = round.outcome === 'won' ? 'good' : 'bad';
    const earned = round.points?.[you.seat ?? ''];
    const points = earned ? ` ${status.earned(earned)}` : '';
    return toned(tone, `${status[round.outcome]} ${status.word(round.word ?? '')}${points}`);
  }
  if (round && isAway(view)) return toned('warm', status.away);
  if (paused) return toned('warm', paused === 'host' ? status.held : status.paused);
  if (!round) {
    if (host !== you.seat) return status.waitingForHost(nameOf(view, host, text));
    return you.mayStart ? toned('good', status.ready) : status.waitingForPlayers;
  }
  if (mustSetWord(view)) return toned('good', status.yourWord);
  if (phase === 'choosing') {
    return round.setter ? status.choosing(nameOf(view, round.setter, text)) : status.drawing;
  }
  if (you.playsFor) return toned('good', status.turnOf(nameOf(view, you.playsFor, text)));
  if (mayGuess(view)) return toned('good', status.guess[round.mode]);
  return round.turn?.seat ? status.turnOf(nameOf(view, round.turn.seat, text)) : status.watching;
}
