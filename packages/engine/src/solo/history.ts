import type { Language } from '../rules/alphabets.ts';
import type { OpenDetails } from '../rules/entry.ts';
import type { Verdict } from '../rules/guess.ts';
import { MAX_ERRORS, type RuleSetName } from '../rules/rule-sets.ts';

/** Where a game's word came from: the pool, a person, or the calendar. */
export const GAME_KINDS = ['drawn', 'given', 'daily'] as const;
export type GameKind = (typeof GAME_KINDS)[number];

export const GAME_RESULTS = ['won', 'lost'] as const;

/** What a game is known by, from its first move to its line in the history. */
export interface GameLabel {
  /** The same wherever the game is copied, so that it counts once. */
  id: string;
  kind: GameKind;
  /** The local date of a daily word, as `2026-03-08`. */
  day?: string;
}

export interface GameRecord extends GameLabel, OpenDetails {
  word: string;
  language: Language;
  rules: RuleSetName;
  result: (typeof GAME_RESULTS)[number];
  /** Lost by being given up after an error. */
  dropped?: boolean;
  score: number;
  errors: number;
  hintBought: boolean;
  verdicts: Verdict[];
  /** When it ended, as `Date.toISOString` writes it. */
  date: string;
}

export interface SoloStats {
  played: number;
  won: number;
  /** From 0 to 1; 0 before the first game. */
  winRate: number;
  totalScore: number;
  /** Wins since the last loss. */
  streak: number;
  bestStreak: number;
  /** How many games were played to the end with 0, 1, … 6 errors. */
  gamesByErrors: number[];
}

/** `history` runs from the oldest game to the newest. */
export function statsOf(history: readonly GameRecord[]): SoloStats {
  const gamesByErrors = Array.from(
    { length: MAX_ERRORS + 1 },
    (_, errors) => history.filter((game) => game.errors === errors && !game.dropped).length,
  );
  let streak = 0;
  let bestStreak = 0;
  for (const { result } of history) {
    streak = result === 'won' ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const played = history.length;
  const won = history.filter(({ result }) => result === 'won').length;
  const totalScore = history.reduce((total, { score }) => total + score, 0);
  const winRate = played === 0 ? 0 : won / played;
  return { played, won, winRate, totalScore, streak, bestStreak, gamesByErrors };
}

/**
 * Every game once, oldest first. Of a game that was finished twice, the first ending counts, and any
 * ending counts over a drop.
 */
export function mergeHistories(
  one: readonly GameRecord[],
  other: readonly GameRecord[],
): GameRecord[] {
  const games = new Map<string, GameRecord>();
  for (const game of [...one, ...other].sort(byDate)) {
    if (games.get(game.id)?.dropped && !game.dropped) games.delete(game.id);
    if (!games.has(game.id)) games.set(game.id, game);
  }
  return [...games.values()];
}

export function byDate(one: { date: string }, other: { date: string }): number {
  return Date.parse(one.date) - Date.parse(other.date);
}
