// Holds what was stored against what the players were told, with points worked out anew.
import { isDeepStrictEqual } from 'node:util';

/** Each acknowledged command is stored once and in order, and no refused one is. */
export function* auditCommands({ seat, log }, { commandIds }) {
  // A client numbers its commands in base 36, after a prefix of six characters.
  const numbers = (commandIds.get(seat) ?? []).map((id) => parseInt(id.slice(6), 36));
  const acknowledged = log.flatMap(({ ack }, number) => (ack.ok ? [number] : []));
  if (!isDeepStrictEqual(numbers, acknowledged))
    yield `${seat}: ${acknowledged.length} commands acknowledged, ${numbers.length} stored`;
}

/** A player's acknowledged commands, by the id of their round. */
export function movesByRound(log) {
  const moves = new Map();
  for (const move of log.filter(({ ack }) => ack.ok))
    moves.set(move.round, [...(moves.get(move.round) ?? []), move]);
  return moves;
}

/**
 * Each acknowledged letter is in the player's `stored` result, nothing else is, and it paid as the
 * Classic and Fair rules do. `extras` are the points that may have come on top.
 */
export function* auditGuesses(where, moves = [], stored, { word, extras = [0], votes = false }) {
  const { right = [], wrong = [], points = 0, solved } = stored;
  const sent = moves.flatMap(({ request }) => request.letter ?? []);
  // A voter may back the same letter in several ballots.
  const letters = (votes ? [...new Set(sent)] : sent).sort();
  const held = [...right, ...wrong].sort();
  if (!isDeepStrictEqual(held, letters)) yield `${where}: played ${letters}, but it holds ${held}`;

  const found = moves.find(({ request }) => request.type === 'guessWord');
  if (found && !solved) yield `${where}: guessed the word, but has not solved it`;
  const forWord = found?.hidden >= 2 ? 7 * Math.min(found.hidden, 10) : 0;
  const hits = letters.filter((letter) => word.includes(letter));
  const due = 5 * hits.length + forWord + (solved ? 10 : 0);
  if (!extras.includes(points - due)) yield `${where}: got ${points} points for ${due}`;
}
