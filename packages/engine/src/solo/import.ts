import type { GameRecord } from './history.ts';
import type { SavedMatch } from './match.ts';
import type { SoloSave } from './save.ts';

export interface ImportReport {
  /** How many games the history gained. */
  finished: number;
  /** The ids of the games in progress that are new or were played further, oldest first. */
  unfinished: string[];
  /** How many games went another way in the file, and were left as they are here. */
  differing: number;
}

/** The part of `file` that adds to `here` without undoing any of it. */
export function additionsOf(
  here: SoloSave,
  file: SoloSave,
): { additions: SoloSave; differing: number } {
  const endings = new Map(here.history.map((game) => [game.id, game]));
  const matches = new Map(here.unfinished.map(({ id, match }) => [id, match]));
  let differing = 0;

  const history = file.history.filter((game) => {
    const own = endings.get(game.id);
    if (own && !endsAlike(own, game)) differing++;
    return !own;
  });
  const unfinished = file.unfinished.filter(({ id, match }) => {
    const own = matches.get(id);
    if (!own) return true;
    if (continues(own, match)) return false;
    if (continues(match, own)) return true;
    differing++;
    return false;
  });
  const abandoned = file.abandoned.filter((id) => !endings.has(id) && !matches.has(id));
  return { additions: { ...file, history, unfinished, abandoned }, differing };
}

function endsAlike(one: GameRecord, other: GameRecord): boolean {
  return one.result === other.result && one.score === other.score && one.errors === other.errors;
}

/** Whether `later` has every move of `earlier`. */
function continues(later: SavedMatch, earlier: SavedMatch): boolean {
  return (
    (later.hintBought || !earlier.hintBought) &&
    earlier.guesses.every((guess, at) => guess === later.guesses[at])
  );
}
