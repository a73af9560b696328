import { accept, refuse, type Result } from '../refusal.ts';
import { ACCENT_MODES, LANGUAGES } from '../rules/alphabets.ts';
import { CLUE_MODES } from '../rules/board.ts';
import { perDetail } from '../rules/entry.ts';
import { VERDICTS } from '../rules/guess.ts';
import { LIVES, MAX_ERRORS, RULE_SET_NAMES } from '../rules/rule-sets.ts';
import { parseEntry } from '../rules/secret.ts';
import { isDay } from './daily.ts';
import { GAME_KINDS, GAME_RESULTS, type GameRecord } from './history.ts';
import { Match, type SavedMatch } from './match.ts';
import { drawnPerLanguage, SAVE_FORMAT, SAVE_VERSION } from './save.ts';
import type { DrawnWords, SoloSave, UnfinishedGame } from './save.ts';
import { fields, flag, integer, listOf, oneOf, optional, ShapeError, text } from './shape.ts';
import { anyObject, where } from './shape.ts';
import type { Shape } from './shape.ts';

/** `foreign-save` is JSON of some other kind. `damaged-save` names the faulty field, if any. */
export type SaveCode = 'damaged-save' | 'foreign-save' | 'newer-save';

const count = where(integer, (value) => value >= 0);

const label = {
  id: where(text, (id) => id !== ''),
  kind: oneOf(GAME_KINDS),
  day: optional(where(text, isDay)),
  date: where(text, (date) => new Date(date).toJSON() === date),
};

const terms = {
  word: text,
  ...perDetail(() => optional(text)),
  language: oneOf(LANGUAGES),
  rules: oneOf(RULE_SET_NAMES),
  hintBought: flag,
};

const gameRecord = fields<GameRecord>({
  ...label,
  ...terms,
  result: oneOf(GAME_RESULTS),
  dropped: optional(flag),
  score: integer,
  errors: where(count, (errors) => errors <= MAX_ERRORS),
  verdicts: listOf(oneOf(VERDICTS)),
});

const savedMatch = fields<SavedMatch>({
  ...terms,
  accents: oneOf(ACCENT_MODES),
  lives: optional(oneOf(LIVES)),
  clue: optional(oneOf(CLUE_MODES)),
  firstLetter: optional(flag),
  guesses: listOf(text),
});

const drawnWords = fields<DrawnWords>({ lap: count, words: listOf(text) });

const drawn: Shape<SoloSave['drawn']> = (value, path) =>
  drawnPerLanguage((language) =>
    optional(drawnWords)(anyObject(value, path)[language], `${path}.${language}`),
  );

const soloSave = fields<SoloSave>({
  format: oneOf([SAVE_FORMAT]),
  version: oneOf([SAVE_VERSION]),
  history: listOf(where(gameRecord, (game) => parseEntry(game, game.language).ok)),
  unfinished: listOf(fields<UnfinishedGame>({ ...label, match: where(savedMatch, canGoOn) })),
  abandoned: listOf(text),
  drawn,
});

/** Reads the JSON text of a save or an export. It never throws, and takes all of it or nothing. */
export function parseSave(json: string): Result<SoloSave, SaveCode> {
  try {
    // Some editors put a byte order mark before a file that they save.
    const value: unknown = JSON.parse(json.replace(/^\uFEFF/, ''));
    const { format, version } = (value ?? {}) as Record<string, unknown>;
    if (format !== SAVE_FORMAT) return refuse('foreign-save');
    if (typeof version === 'number' && version > SAVE_VERSION) return refuse('newer-save');
    return accept(soloSave(value, 'save'));
  } catch (error) {
    return refuse('damaged-save', error instanceof ShapeError ? error.message : undefined);
  }
}

function canGoOn(match: SavedMatch): boolean {
  try {
    return Match.restore(match).status === 'playing';
  } catch {
    return false;
  }
}
