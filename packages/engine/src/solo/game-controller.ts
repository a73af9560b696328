import { drawFresh, type Random } from '../random.ts';
import type { AccentMode, Language } from '../rules/alphabets.ts';
import { detailsOf, type Entry } from '../rules/entry.ts';
import type { RuleSetName } from '../rules/rule-sets.ts';
import { dailyWord, localDay } from './daily.ts';
import { statsOf, type GameLabel, type GameRecord, type SoloStats } from './history.ts';
import { additionsOf, type ImportReport } from './import.ts';
import { Match } from './match.ts';
import { emptySave, mergeSaves, noneDrawn, type SoloSave, type UnfinishedGame } from './save.ts';

/** Given to the constructor these are defaults; given to a start they hold for that match. */
export interface GameOptions {
  words?: readonly (string | Entry)[];
  rules?: RuleSetName;
  language?: Language;
  accents?: AccentMode;
}

export interface GameControllerOptions extends GameOptions {
  random?: Random;
  now?: () => Date;
  /** Names a game. Ids must differ between all devices whose histories may be merged. */
  newId?: () => string;
  /** A save to go on from. */
  save?: SoloSave;
}

export type { ImportReport };

export interface Game extends GameLabel {
  match: Match;
}

/** Draws words, starts matches and keeps their history. Guesses go straight to the match. */
export class GameController {
  readonly #defaults: GameOptions;
  readonly #random: Random;
  readonly #now: () => Date;
  readonly #newId: () => string;
  #save = emptySave();
  #current: Game | undefined;

  constructor({ random, now, newId, save, ...defaults }: GameControllerOptions = {}) {
    this.#defaults = defaults;
    this.#random = random ?? Math.random;
    this.#now = now ?? (() => new Date());
    this.#newId = newId ?? (() => Date.now().toString(36) + Math.random().toString(36).slice(2));
    if (save) this.merge(save);
  }

  /**
   * Starts a match on `word`, or else on a word that has not come up since the pool was last used up.
   * @throws RangeError when there is no word, or it cannot be played.
   */
  start({ word, ...options }: GameOptions & { word?: string | Entry } = {}): Match {
    const { pool, ...terms } = this.#resolve(options);
    const entry = word === undefined ? this.#draw(pool, terms.language) : entryOf(word);
    const match = new Match(entry.word, { ...entry, ...terms });
    this.#dropPastDailies();
    return this.#play({ id: this.#newId(), kind: word === undefined ? 'drawn' : 'given', match });
  }

  /**
   * Starts or resumes today's word, on the same terms for everyone. Undefined once it is finished.
   * @throws RangeError when there are no words.
   */
  startDaily(options: Pick<GameOptions, 'words' | 'language'> = {}): Match | undefined {
    const { pool, language } = this.#resolve(options);
    if (this.dailyResult(language)) return undefined;
    const label = this.#dailyLabel(language);
    const entry = dailyWord(pool, label.day, language) ?? noWords();
    const fresh = new Match(entry.word, { ...detailsOf(entry), language });
    this.#dropPastDailies();
    return this.resume(label.id) ?? this.#play({ ...label, match: fresh });
  }

  /** Today's daily game, once it is finished. */
  dailyResult(language?: Language): GameRecord | undefined {
    const { id } = this.#dailyLabel(this.#resolve({ language }).language);
    return this.history.find((game) => game.id === id);
  }

  /** Goes on with an unfinished game: the one last played, unless `id` names another. */
  resume(id = this.unfinished.at(-1)?.id): Match | undefined {
    const game = this.unfinished.find((candidate) => candidate.id === id);
    return game && this.#play({ ...game, match: Match.restore(game.match) });
  }

  /** Drops an unfinished game, which is a loss if it has an error. Today's daily word stays. */
  abandon(id: string): void {
    const game = this.unfinished.find((candidate) => candidate.id === id);
    if (game && (game.kind !== 'daily' || this.#isPast(game))) this.#drop(game, this.#now());
  }

  /** Leaves the current game unfinished, so that going on to another does not drop it. */
  setAside(): void {
    this.#current = undefined;
  }

  /** Takes in what another tab or terminal knows. The current match goes on, though dropped there. */
  merge(save: SoloSave): void {
    const game = this.#current;
    const playing = game && this.unfinished.some(({ id }) => id === game.id);
    this.#addToSave(save);
    if (playing && this.#isDropped(game.id)) this.#record(game);
  }

  /** Adds the games of another device. Unlike `merge`, it changes no result and undoes no move. */
  import(save: SoloSave): ImportReport {
    const before = this.history.length;
    const { additions, differing } = additionsOf(this.#save, save);
    this.merge(additions);
    const added = this.unfinished.filter((game) => additions.unfinished.includes(game));
    const unfinished = added.map(({ id }) => id);
    return { finished: this.history.length - before, unfinished, differing };
  }

  /** Everything to store or export, as plain JSON. */
  save(): SoloSave {
    return this.#save;
  }

  /** The game last started or resumed, also once it is over. */
  get current(): Game | undefined {
    return this.#current;
  }

  get unfinished(): readonly UnfinishedGame[] {
    return this.#save.unfinished;
  }

  /** Finished games, oldest first. */
  get history(): readonly GameRecord[] {
    return this.#save.history;
  }

  get stats(): SoloStats {
    return statsOf(this.history);
  }

  #play(game: Game): Match {
    if (this.#current && this.#current.id !== game.id) this.abandon(this.#current.id);
    this.#current = game;
    game.match.onMove(() => this.#record(game));
    this.#record(game);
    return game.match;
  }

  /** Puts a game in the save as it stands. If it is current, that takes back any drop of it. */
  #record(game: Game): void {
    while (game === this.#current && this.#isDropped(game.id)) {
      this.#addToSave({ abandoned: [game.id] });
      game.id = nextId(game.id);
    }
    const { match } = game;
    const label = labelOf(game, this.#now());
    if (match.status === 'playing') {
      this.#addToSave({ unfinished: [{ ...label, match: match.save() }] });
    } else this.#addToSave({ history: [{ ...label, ...outcomeOf(match) }] });
  }

  #drop(game: UnfinishedGame, when: Date): void {
    const match = Match.restore(game.match);
    if (match.errors === 0) this.#addToSave({ abandoned: [game.id] });
    else this.#addToSave({ history: [{ ...labelOf(game, when), ...outcomeOf(match) }] });
  }

  /** Those that were left waiting were given up at their last move, not now. */
  #dropPastDailies(): void {
    for (const game of this.unfinished) {
      if (this.#isPast(game) && game.id !== this.#current?.id)
        this.#drop(game, new Date(game.date));
    }
  }

  #isPast({ day }: GameLabel): boolean {
    return day !== undefined && day < localDay(this.#now());
  }

  #isDropped(id: string): boolean {
    const ending = this.history.find((game) => game.id === id);
    return ending ? ending.dropped === true : this.#save.abandoned.includes(id);
  }

  #draw(pool: readonly Entry[], language: Language): Entry {
    const { lap, words } = this.#save.drawn[language] ?? noneDrawn();
    const { entry, drawn } = drawFresh(pool, words, this.#random) ?? noWords();
    const next = { lap: words.includes(entry.word) ? lap + 1 : lap, words: drawn };
    this.#addToSave({ drawn: { ...this.#save.drawn, [language]: next } });
    return entry;
  }

  #addToSave(changes: Partial<SoloSave>): void {
    this.#save = mergeSaves(this.#save, { ...emptySave(), ...changes });
  }

  #dailyLabel(language: Language): Required<GameLabel> {
    const day = localDay(this.#now());
    let id = `daily-${language}-${day}`;
    // A day can come again, as on a flight to the west.
    while (this.#save.abandoned.includes(id)) id = nextId(id);
    return { id, kind: 'daily', day };
  }

  #resolve(options: GameOptions): GameOptions & { pool: Entry[]; language: Language } {
    const defaults = this.#defaults;
    return {
      pool: (options.words ?? defaults.words ?? []).map(entryOf),
      language: options.language ?? defaults.language ?? 'pt',
      rules: options.rules ?? defaults.rules,
      accents: options.accents ?? defaults.accents,
    };
  }
}

function entryOf(word: string | Entry): Entry {
  return typeof word === 'string' ? { word } : word;
}

function noWords(): never {
  throw new RangeError('There are no words to draw from');
}

/** The id under which a dropped game goes on. Every tab that keeps it comes to the same one. */
function nextId(id: string): string {
  return `${id}+`;
}

function labelOf({ id, kind, day }: GameLabel, when: Date): GameLabel & { date: string } {
  return { id, kind, ...(day && { day }), date: when.toISOString() };
}

/** A match that is still being played is one that was dropped. */
function outcomeOf(match: Match): Omit<GameRecord, keyof GameLabel | 'date'> {
  const { word, language, rules, hintBought } = match.save();
  const { status, score, errors, verdicts, openDetails } = match;
  const ending =
    status === 'playing' ? { result: 'lost' as const, dropped: true } : { result: status };
  return { word, ...openDetails, language, rules, hintBought, ...ending, score, errors, verdicts };
}
