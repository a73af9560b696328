import type { Entry, GameRecord, Judgement, Language } from '@forca/engine';
import { playSound } from '../app/sound.ts';
import { announceGuess } from '../board/announcements.ts';
import { explain, t } from '../i18n/text.svelte.ts';
import { notices } from '../ui/notices.svelte.ts';
import { Games, type ShownGame } from './games.svelte.ts';
import { isOutdated } from './offline/release.ts';
import { Options } from './options.svelte.ts';

type OpenDialog =
  { name: 'options' | 'history' | 'two-players' } | { name: 'daily'; result: GameRecord };

/** What the solo page does when something is pressed. */
export class Solo {
  readonly games = new Games();
  readonly options = new Options();
  /** The dialog that is open. */
  dialog: OpenDialog | undefined = $state.raw();
  /** The page is being replaced by a newer release. */
  reloading = $state(false);
  #outdated = false;

  async chooseWord(): Promise<void> {
    this.dialog = undefined;
    if (!(await this.options.load())) return notices.show(t.common.loadFailed);
    this.games.start({ words: this.options.pool, ...this.options.terms });
    this.begin();
  }

  async playDaily(): Promise<void> {
    const bank = await this.options.load();
    if (!bank) return notices.show(t.common.loadFailed);
    if (this.games.startDaily({ words: bank.daily, language: bank.language })) this.begin();
    else this.showDaily(this.games.dailyResult(bank.language));
  }

  showDaily(result: GameRecord | undefined): void {
    this.dialog = result && { name: 'daily', result };
  }

  /** The game is saved from here on, though it begins only once the device has changed hands. */
  setWord(word: Entry, language: Language): void {
    this.games.start({ word, ...this.options.terms, language });
  }

  resume(id: string): void {
    this.dialog = undefined;
    this.games.resume(id);
    this.begin();
  }

  /** Turns the player to the game that was just put on the board. */
  begin(): void {
    scrollTo(0, 0);
    if (this.games.current) announceStart(this.games.current);
    if (this.games.endedStreak) notices.show(t.solo.streakEnded);
    if (this.#outdated) this.#reload();
    else void this.checkRelease();
  }

  guess(text: string): boolean {
    const result = this.games.guess(text);
    const game = this.games.current;
    if (!result.ok) notices.show(explain(result));
    else if (game) announceMove(result.value, game);
    if (game?.status !== 'playing') void this.checkRelease();
    return result.ok;
  }

  buyHint(): void {
    const result = this.games.buyHint();
    if (result.ok) notices.announce(`${t.board.hint}: ${result.value}`);
  }

  otherTabSaved(): void {
    const playing = this.games.current;
    this.games.refresh();
    if (playing && !this.games.current) notices.show(t.solo.endedElsewhere);
  }

  /** A tab in the background may have slept through other tabs' games, midnight or a release. */
  wake(): void {
    this.otherTabSaved();
    void this.checkRelease();
  }

  /** A newer release takes over an empty page at once, and any other with the next word. */
  async checkRelease(): Promise<void> {
    this.#outdated ||= await isOutdated();
    if (this.#outdated && !this.games.current && !this.dialog) this.#reload();
  }

  /** The player asked for a part of this release that the server may no longer have. */
  async recoverLostChunk(): Promise<void> {
    if (await isOutdated()) this.#reload();
  }

  #reload(): void {
    // Games that could not be saved live only in this page.
    if (this.games.problem && (this.games.current || this.games.history.length > 0)) return;
    this.reloading = true;
    location.reload();
  }
}

let ofThisPage: Solo | undefined;

/** One for the life of the page, so that unsaved games outlast a look at another route. */
export function openSolo(): Solo {
  return (ofThisPage ??= new Solo());
}

function announceStart(game: ShownGame): void {
  playSound('join');
  const { category } = game.details;
  const about = category ? ` ${t.board.category}: ${category}.` : '';
  notices.announce(t.solo.started(game.cells.filter((cell) => cell === null).length) + about);
}

/** Announces a counted guess, or the end of the game. */
function announceMove(guess: Judgement, game: ShownGame): void {
  if (game.status === 'playing') return announceGuess(guess, game);
  playSound(game.status);
  notices.announce(`${t.solo[game.status]} ${t.board.wordWas(game.word)}.`);
}
