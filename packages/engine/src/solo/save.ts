import { LIMITS } from '../limits.ts';
import { LANGUAGES, type Language } from '../rules/alphabets.ts';
import { byDate, mergeHistories, type GameLabel, type GameRecord } from './history.ts';
import type { SavedMatch } from './match.ts';

export const SAVE_FORMAT = 'forca-solo';
export const SAVE_VERSION = 1;

export interface UnfinishedGame extends GameLabel {
  /** When it was last played. */
  date: string;
  match: SavedMatch;
}

export interface DrawnWords {
  /** How often a pool was used up. Without it a merge would bring the words of an old lap back. */
  lap: number;
  words: string[];
}

/** All that solo play remembers. The browser, the terminal and an exported file share it. */
export interface SoloSave {
  format: typeof SAVE_FORMAT;
  version: typeof SAVE_VERSION;
  /** Oldest first, like `unfinished`. */
  history: GameRecord[];
  unfinished: UnfinishedGame[];
  /**
   * Ids that count for nothing, so that an older copy of the save does not revive them: games dropped
   * before any error, and dropped games that another tab kept under a new id.
   */
  abandoned: string[];
  /** A language other than the first three is here once a word of it has been drawn. */
  drawn: Record<'pt' | 'en' | 'es', DrawnWords> & Partial<Record<Language, DrawnWords>>;
}

export const noneDrawn = (): DrawnWords => ({ lap: 0, words: [] });

export function emptySave(): SoloSave {
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    history: [],
    unfinished: [],
    abandoned: [],
    drawn: { pt: noneDrawn(), en: noneDrawn(), es: noneDrawn() },
  };
}

/** What two saves know between them. Merging the same save again changes nothing. */
export function mergeSaves(one: SoloSave, other: SoloSave): SoloSave {
  const abandoned = [...new Set([...one.abandoned, ...other.abandoned])];
  const history = mergeHistories(one.history, other.history).filter(
    ({ id, dropped }) => !(dropped && abandoned.includes(id)),
  );
  const over = new Set([...abandoned, ...history.map(({ id }) => id)]);
  const copies = [...one.unfinished, ...other.unfinished].filter(({ id }) => !over.has(id));
  // Of several copies of a game the map keeps the last, which is the one played furthest.
  copies.sort((a, b) => movesOf(a.match) - movesOf(b.match) || byDate(a, b));
  const unfinished = [...new Map(copies.map((game) => [game.id, game])).values()].sort(byDate);
  return {
    ...one,
    history,
    unfinished: unfinished.slice(-LIMITS.unfinishedGames),
    abandoned: abandoned.slice(-LIMITS.abandonedGames),
    drawn: drawnPerLanguage((language) => mergeDrawn(one.drawn[language], other.drawn[language])),
  };
}

function movesOf({ guesses, hintBought }: SavedMatch): number {
  return guesses.length + Number(hintBought);
}

function mergeDrawn(one?: DrawnWords, other?: DrawnWords): DrawnWords | undefined {
  if (!one || !other) return one ?? other;
  if (one.lap !== other.lap) return one.lap > other.lap ? one : other;
  return { lap: one.lap, words: [...new Set([...one.words, ...other.words])] };
}

/** Leaves out the languages that have nothing drawn. */
export function drawnPerLanguage(
  of: (language: Language) => DrawnWords | undefined,
): SoloSave['drawn'] {
  const drawn = emptySave().drawn;
  for (const language of LANGUAGES) {
    const words = of(language);
    if (words) drawn[language] = words;
  }
  return drawn;
}
