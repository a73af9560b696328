import { emptySave, GameController, localDay, parseSave } from '@forca/engine';
import { refuse, RULE_SETS, statsOf } from '@forca/engine';
import type {
  BoardStatus,
  Cell,
  Details,
  Game,
  GameLabel,
  GameRecord,
  ImportReport,
  Language,
  Match,
  Puzzle,
  SoloSave,
  UnfinishedGame,
} from '@forca/engine';
import { saved } from '../app/storage.svelte.ts';
import { SaveSlot, type StorageProblem } from './save-slot.ts';

/** A game at one moment. A `Match` changes in place, which Svelte would not notice. */
export interface ShownGame extends Puzzle, GameLabel {
  /** Those that the player may see. */
  details: Details;
  cells: Cell[];
  tried: readonly string[];
  triedWords: string[];
  errors: number;
  score: number;
  status: BoardStatus;

  /** In points, while the hint is on sale. */
  hintPrice?: number;
}

function dayNow(): string {
  return localDay(new Date());
}

function shownGame({ match, ...label }: Game): ShownGame {
  const { puzzle, openDetails, cells, tried, triedWords, errors, score, status, hint } = match;
  const onSale = status === 'playing' && match.hasHint && !hint;
  const hintPrice = onSale ? -RULE_SETS[puzzle.rules].hint : undefined;
  const progress = { cells, tried, triedWords, errors, score, status, hintPrice };
  return {
    ...puzzle,
    ...label,
    details: { ...openDetails, hint, picture: match.picture },
    ...progress,
  };
}

/**
 * So that each tab finds its own game again after a reload. It has a copy, as another tab may drop
 * the game while this one is not loaded. Version 1 held only the id.
 */
const gameOfThisTab = saved<{ id: string; copy?: SoloSave }>('solo-game', {
  area: 'sessionStorage',
  version: 2,
  parse(value) {
    if (typeof value === 'string') return { id: value };
    const { id, copy } = (value ?? {}) as Record<string, unknown>;
    const save = parseSave(JSON.stringify(copy ?? null));
    return typeof id === 'string' && save.ok ? { id, copy: save.value } : undefined;
  },
});

/** The player's games. Every change is merged with what other tabs have saved, and saved at once. */
export class Games {
  current: ShownGame | undefined = $state.raw();
  history: readonly GameRecord[] = $state.raw([]);
  /** The games in progress that are not on this board. */
  waiting: readonly UnfinishedGame[] = $state.raw([]);
  /** The local date, as of the last change or `checkDay`. */
  today = $state('');
  problem: StorageProblem | undefined = $state();
  /** The game on the board was started by dropping one, which ended a streak. */
  endedStreak = false;
  readonly stats = $derived(statsOf(this.history));

  readonly #controller = new GameController();
  readonly #slot = new SaveSlot();
  #match: Match | undefined;

  constructor() {
    const own = gameOfThisTab.read();
    if (own?.copy) this.#controller.merge(own.copy);
    else this.#read();
    this.#match = own && this.#controller.resume(own.id);
    this.#read();
    this.#follow();
    this.#match ??= this.#resumeLatest();
    this.#commit();
  }

  checkDay(): void {
    this.today = dayNow();
  }

  start(options: Parameters<GameController['start']>[0]): void {
    this.#open(() => this.#controller.start(options));
  }

  /** False when today's word is already finished, which leaves the board as it is. */
  startDaily(options: Parameters<GameController['startDaily']>[0]): boolean {
    return this.#open(() => this.#controller.startDaily(options));
  }

  /** Puts a waiting game on the board. The one that was there waits in its turn. */
  resume(id: string): void {
    this.#open(() => {
      if (!this.#controller.unfinished.some((game) => game.id === id)) return undefined;
      this.#controller.setAside();
      return this.#controller.resume(id);
    });
  }

  dailyResult(language: Language): GameRecord | undefined {
    return this.history.find((game) => game.day === this.today && game.language === language);
  }

  guess(text: string): ReturnType<Match['guess']> {
    const result = this.#match?.guess(text) ?? refuse('wrong-phase');
    this.#commit();
    return result;
  }

  buyHint(): ReturnType<Match['buyHint']> {
    const result = this.#match?.buyHint() ?? refuse('wrong-phase');
    this.#commit();
    return result;
  }

  export(): SoloSave {
    this.#read();
    return this.#controller.save();
  }

  /** Adds a save from elsewhere. Its latest game in progress takes the board, if that is free. */
  import(save: SoloSave): ImportReport {
    this.#read();
    const report = this.#controller.import(save);
    this.#follow();
    const [latest] = report.unfinished.slice(-1);
    if (latest && this.#match?.status !== 'playing') this.#match = this.#controller.resume(latest);
    this.#commit();
    return report;
  }

  /** Takes in what another tab has just saved. */
  refresh(): void {
    const stored = this.#read();
    this.#follow();
    // The other tab may have dropped this one's game, or saved at the same instant over its ending.
    const { current, history } = this.#controller;
    const renamed = this.current && this.current.id !== current?.id;
    if (stored && (renamed || stored.history.length < history.length)) this.#commit();
    else this.#show();
  }

  /** Saves over a damaged save. Only the player may decide that. */
  replaceDamaged(): void {
    if (this.problem === 'damaged') this.problem = this.#slot.write(this.#controller.save());
  }

  /** Puts the match that `choose` gives on the board, and says whether it gave one. */
  #open(choose: () => Match | undefined): boolean {
    this.#read();
    const { streak } = this.#controller.stats;
    const match = choose();
    this.#match = match ?? this.#match;
    this.#commit();
    this.endedStreak = streak > 0 && this.stats.streak === 0;
    return match !== undefined;
  }

  #resumeLatest(): Match | undefined {
    const { unfinished, history } = this.#controller;
    // A daily word that was left for another game waits until it is asked for.
    const lastEnding = history.filter(({ dropped }) => !dropped).pop()?.date ?? '';
    const game = unfinished.filter(({ kind, date }) => kind !== 'daily' || date > lastEnding).pop();
    return game && this.#controller.resume(game.id);
  }

  /** Keeps the board in step with a copy of its game that was played on elsewhere. */
  #follow(): void {
    const { current, history } = this.#controller;
    if (!current || this.#match?.status !== 'playing') return;
    const ended = history.some(({ id }) => id === current.id);
    this.#match = ended ? undefined : (this.#controller.resume(current.id) ?? this.#match);
  }

  #read(): SoloSave | undefined {
    const stored = this.#slot.read();
    if (!stored.ok) {
      this.problem = stored.code;
      return undefined;
    }
    this.#controller.merge(stored.value);
    return stored.value;
  }

  #commit(): void {
    if (this.#read()) this.problem = this.#slot.write(this.#controller.save());
    this.#show();
  }

  #show(): void {
    const { current, history, unfinished } = this.#controller;
    this.current = this.#match && current && shownGame(current);
    this.history = history;
    this.waiting = unfinished.filter(({ id }) => id !== current?.id);
    this.checkDay();
    if (!current) return;
    const copy = { ...emptySave(), unfinished: unfinished.filter(({ id }) => id === current.id) };
    gameOfThisTab.write({ id: current.id, copy });
  }
}
