import type { ClientState } from '@forca/client';
import { RULE_SETS, type RoundView, type View } from '@forca/engine';
import { boardLines } from '../terminal/board.ts';
import type { Screen } from '../terminal/display.ts';
import { toned, type Line } from '../terminal/line.ts';
import { defaultCommand, mayGuess, mustSetWord } from './intent.ts';
import { formatLink, type RoomLink } from './link.ts';
import type { JoinMessages } from './messages/index.ts';
import { feedLines, statusLine } from './narration.ts';
import { playersLine, podiumLines } from './players.ts';
import { progressLines } from './progress.ts';
import { maskSecret } from './secret-line.ts';

interface Extras {
  link: RoomLink;
  /** Null when no clock is shown. */
  remainingMs: number | null;
  notes: Line[];
  /** Takes the board's place while it is open. */
  help: Line[] | undefined;
}

export function roomScreen(state: ClientState, text: JoinMessages, extras: Extras): Screen {
  const { view, status, retrying } = state;
  const { link, remainingMs, notes, help } = extras;
  if (!view) return { lines: [text.connecting, ...notes] };

  const round = view.round ? ` · ${text.round(view.round.number, view.rounds)}` : '';
  const clock = remainingMs === null || view.paused ? '' : ` · ${Math.ceil(remainingMs / 1000)} s`;
  const connected = status === 'online' && !retrying;
  // "Forca" means "gallows", so it goes where the host has fixed a gentle drawing.
  const brand = ['any', 'gallows'].includes(view.settings.drawing)
    ? [toned('strong', 'FORCA'), ' · ']
    : [];
  const lines = [
    [...brand, `${text.room} ${link.code}${round}`],
    ...(view.phase === 'finished' ? [] : [playersLine(view, text)]),
    '',
    ...(help ?? bodyLines(view, link, text)),
    connected ? [statusLine(view, text), toned('faint', clock)] : toned('bad', text.reconnecting),
    ...notes,
    optionsLine(view, text),
  ];
  const prompt = help ? text.closeHelpPrompt : promptOf(view, text);
  return { lines, prompt, ...(mustSetWord(view) && { mask: maskSecret }) };
}

function bodyLines(view: View, link: RoomLink, text: JoinMessages): Line[] {
  const { phase, round } = view;
  if (phase === 'lobby') return [[`${text.invite}: `, toned('accent', formatLink(link))], ''];
  if (phase === 'finished') return [...podiumLines(view, text), ''];
  if (phase === 'choosing' || !round) return mustSetWord(view) ? [...text.howToSet, ''] : [];
  return [
    ...roundLines(view, round, text),
    '',
    ...feedLines(view, round, text),
    ...progressLines(view, round, text),
  ];
}

/** The setter sees the guessers' board: the secret is not on any screen before the reveal. */
function roundLines(
  { settings, you, players }: View,
  round: RoundView,
  text: JoinMessages,
): Line[] {
  const { language, accents } = settings;
  const drawing = settings.drawing === 'any' ? undefined : settings.drawing;
  const { board, tried, errors, category, hint, word, outcome, feed } = round;
  const me = players[you.seat ?? ''];
  const score = me?.ranked ? me.score + (you.points ?? 0) : undefined;
  const wrongWords = (you.lastGuess ? [...feed, you.lastGuess] : feed).flatMap((item) =>
    item.kind === 'word' && item.verdict !== 'hit' ? [item.text] : [],
  );
  const ending = word === undefined ? undefined : { word, won: outcome === 'won' };
  const picture = { board, tried, errors, category, hint, score, wrongWords, ending };
  return [
    ...boardLines({ ...picture, language, accents, drawing }, text),
    ...(round.unusual ? [toned('warm', text.unusual)] : []),
  ];
}

function promptOf(view: View, text: JoinMessages): string {
  if (mustSetWord(view)) return text.secretPrompt;
  const command = defaultCommand(view);
  if (command === 'start') return view.phase === 'lobby' ? text.startPrompt : text.rematchPrompt;
  if (command) return command === 'next' ? text.nextPrompt : text.backPrompt;
  return mayGuess(view) ? text.guessPrompt : '';
}

function optionsLine(view: View, text: JoinMessages): Line {
  const { round, you, settings } = view;
  const unshown = view.phase === 'guessing' && round?.hasHint && round.shownHint === undefined;
  const forSale = unshown && mayGuess(view) && round.hint === undefined;
  const offers = [
    ...(forSale ? [text.hintOffer(RULE_SETS[settings.rules].hint)] : []),
    ...(unshown && round.setter === you.seat ? [text.showHintOffer] : []),
  ];
  return toned('faint', [...offers, text.options].join('  '));
}
