// How the others are doing, where they do not simply take turns on one board.
import type { Ballot, RaceView, RoundView, SeatId, View, VoteView } from '@forca/engine';
import { toned, type Line, type Span } from '../terminal/line.ts';
import { dotted } from './dotted.ts';
import type { JoinMessages } from './messages/index.ts';

/** Rivals or letters, so that a crowd leaves space for the board. */
const LISTED = 5;

export function progressLines(view: View, round: RoundView, text: JoinMessages): Line[] {
  return [
    ...(round.race ? raceLines(view, round.race, round.solvers ?? [], text) : []),
    ...(round.vote ? voteLines(view, round.vote, text) : []),
  ];
}

/** The leaders come first, unless the room has no public ranking. */
function raceLines(
  view: View,
  race: RaceView,
  solvers: readonly SeatId[],
  text: JoinMessages,
): Line[] {
  const { ranking } = view.settings;
  const rivals = view.order.flatMap((seat) => {
    const [racer, player] = [race.racers[seat], view.players[seat]];
    if (!racer || !player || seat === view.you.seat) return [];
    return { ...racer, name: player.name, place: solvers.indexOf(seat) };
  });
  if (ranking) rivals.sort((a, b) => b.found - a.found || a.place - b.place);
  const pieces = rivals.map(({ name, found, errors, status }): Span => {
    const filled = `${name} ${found}/${race.cells}`;
    if (status === 'won') return toned('good', `${filled} (${text.race.solved})`);
    if (status === 'lost') return toned('faint', `${filled} (${text.race.out})`);
    return errors > 0 ? `${filled} (${text.race.errors(errors)})` : filled;
  });
  if (pieces.length === 0) return [];
  return [[`${text.race.title}: `, ...dotted(pieces.slice(0, LISTED), pieces.length)]];
}

function voteLines({ phase, you }: View, vote: VoteView, text: JoinMessages): Line[] {
  const last = vote.last ? [tallyLine(vote.last, text)] : [];
  if (phase !== 'guessing') return last;
  const votes = text.votes(vote.voted, vote.voters);
  return [...last, you.vote === undefined ? votes : `${votes} · ${text.yourVote(you.vote)}`];
}

/** The letter that was played comes first. */
function tallyLine({ bars, verdict }: Ballot, text: JoinMessages): Line {
  const pieces = bars.slice(0, LISTED).map(({ letter, votes }, index): Span => {
    const bar = `"${letter}" ${votes}`;
    if (index > 0 || verdict === null) return bar;
    const outcome = verdict === 'out' ? 'miss' : verdict;
    return toned(outcome === 'hit' ? 'good' : 'bad', `${bar} (${text.ballot[outcome]})`);
  });
  const tally = bars.length > 0 ? dotted(pieces, bars.length) : [text.ballot.empty];
  return [`${text.ballot.title}: `, ...tally];
}
