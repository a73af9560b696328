import type { GameLabel } from './history.ts';
import type { Match } from './match.ts';
import type { SoloSave } from './save.ts';

/** What a game adds to a save as it stands: an unfinished game, or a line of history. */
export function progressOf(
  { id, kind, day }: GameLabel,
  match: Match,
  now: Date,
): Partial<SoloSave> {
  const label = { id, kind, ...(day && { day }), date: now.toISOString() };
  const saved = match.save();
  const { status: result, score, errors, verdicts } = match;
  if (result === 'playing') return { unfinished: [{ ...label, match: saved }] };

  const { word, category, language, rules, hintBought } = saved;
  const terms = { word, ...(category && { category }), language, rules, hintBought };
  return { history: [{ ...label, ...terms, result, score, errors, verdicts }] };
}
