import { Match, skeletonOf, type Language, type Refusal, type UnfinishedGame } from '@forca/engine';
import { helpLines, parseCommand } from '../terminal/commands.ts';
import { toned, type Line } from '../terminal/line.ts';
import { explainRefusal, explainTrouble } from '../terminal/messages.ts';
import type { FileTrouble } from '../terminal/shared-file.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { PLAY_MESSAGES, type PlayMessages } from './messages.ts';
import type { SavedGames } from './saved-games.ts';
import { historyLines, matchLines, menuLines } from './screens.ts';
import { optionsLine, resultLines, verdictLine } from './screens.ts';
import { findShelf, type Shelf } from './shelves.ts';

const COMMANDS = ['hint', 'new', 'menu', 'history', 'help', 'quit'] as const;
const YES = ['', 's', 'si', 'sim', 'y', 'yes'];
const NO = ['n', 'nao', 'no'];

interface Setting {
  terminal: Terminal;
  games: SavedGames;
  shelves: readonly Shelf[];
  /** Where words are drawn from, once that is chosen. */
  shelf: Shelf | undefined;
  language: Language;
}

/** One screen and the answer to it. It leads to the next, or to none when play is over. */
type Step = () => Promise<Step | undefined>;

/** One run of `forca play`, from the first screen until the player goes. */
export class Sitting {
  readonly #setting: Setting;
  readonly #text: PlayMessages;
  /** Shown once, under the next screen. */
  #notes: Line[] = [];
  #trouble: FileTrouble | undefined;
  #oneGame = false;

  constructor(setting: Setting) {
    this.#setting = setting;
    this.#text = PLAY_MESSAGES[setting.language];
  }

  async run({ word, unfinished }: { word?: string; unfinished?: UnfinishedGame }): Promise<void> {
    const { terminal, games } = this.#setting;
    this.#oneGame = word !== undefined || !terminal.attended;
    let step: Step | undefined = this.#draw;
    if (unfinished) step = () => this.#offer(unfinished);
    if (word !== undefined) {
      games.controller.start({ word });
      step = this.#play;
    }
    while (step) step = await step();
  }

  /** What stays in the terminal afterwards. */
  async farewell(): Promise<Line[]> {
    const match = this.#setting.games.controller.current?.match;
    if (!match) return [];
    await this.#store();
    const saved = !this.#trouble || this.#trouble.kind === 'set-aside';
    const lines = this.#troubleLines();
    if (match.status === 'playing') return saved ? [...lines, this.#text.saved] : lines;
    return [...matchLines(match, this.#text), '', ...lines, ...resultLines(match, this.#text)];
  }

  async #offer(game: UnfinishedGame): Promise<Step | undefined> {
    const { terminal, games } = this.#setting;
    const lines = [...matchLines(Match.restore(game.match), this.#text), '', this.#text.unfinished];
    const answer = terminal.attended ? await this.#ask(lines, this.#text.resumePrompt) : '';
    if (answer === undefined) return undefined;
    if (NO.includes(skeletonOf(answer))) {
      games.controller.abandon(game.id);
      await this.#store();
      return this.#draw;
    }
    if (!YES.includes(skeletonOf(answer))) return () => this.#offer(game);
    games.controller.resume(game.id);
    this.#notes = [this.#text.resumed];
    return this.#play;
  }

  readonly #menu: Step = async () => {
    const { shelves } = this.#setting;
    const lines = menuLines(shelves, process.stdout.columns || 80, this.#text);
    const answer = await this.#ask(lines, this.#text.menuPrompt);
    if (answer === undefined) return undefined;
    const command = parseCommand(answer, ['history', 'help']);
    if (command === 'history' || command === 'help') return this.#page(command, this.#menu);
    const shelf = findShelf(shelves, answer);
    if (shelf) this.#setting.shelf = shelf;
    else this.#notes = [toned('warm', this.#text.notInMenu(shelves.length - 1))];
    return shelf ? this.#draw : this.#menu;
  };

  readonly #draw: Step = () => {
    const {
      terminal,
      games,
      shelves,
      shelf = terminal.attended ? undefined : shelves[0],
    } = this.#setting;
    if (shelf) games.controller.start({ words: shelf.words });
    return Promise.resolve(shelf ? this.#play : this.#menu);
  };

  readonly #play: Step = async () => {
    const text = this.#text;
    await this.#store();
    const match = this.#setting.games.controller.current?.match;
    const over = match?.status !== 'playing';
    if (!match || (over && this.#oneGame)) return undefined;

    if (over) this.#notes = [...resultLines(match, text), ...this.#notes];
    const prompt = over ? text.againPrompt : text.guessPrompt;
    const answer = await this.#ask(matchLines(match, text), prompt, optionsLine(match, text));
    if (answer === undefined) return undefined;

    const command = parseCommand(answer, COMMANDS);
    if (command === 'history' || command === 'help') return this.#page(command, this.#play);
    if (command === 'menu') return this.#menu;
    if (command === 'new' || (over && answer === '')) return this.#draw;
    if (command === 'unknown') this.#notes = [toned('warm', text.unknownCommand)];
    // One guess too many must not sweep the result away.
    else if (over) return this.#play;
    else if (command === 'hint') this.#buyHint(match);
    else this.#guess(match, answer);
    return this.#play;
  };

  #guess(match: Match, guess: string): void {
    const result = match.guess(guess);
    if (!result.ok) this.#refuse(result);
    else if (match.status === 'playing') this.#notes = [verdictLine(result.value, this.#text)];
  }

  #buyHint(match: Match): void {
    const result = match.buyHint();
    if (!result.ok) this.#refuse(result);
  }

  #refuse(refusal: Refusal): void {
    this.#notes = [toned('warm', explainRefusal(refusal, this.#text))];
  }

  /** A page of its own where each screen replaces the last, and a note where they pile up. */
  async #page(name: 'history' | 'help', back: Step): Promise<Step | undefined> {
    const { terminal, games, language } = this.#setting;
    const text = this.#text;
    const lines =
      name === 'help'
        ? [text.howToPlay, '', ...helpLines(text.commands, language)]
        : historyLines(games.controller, language, text);
    if (!terminal.live) this.#notes = lines;
    else if ((await this.#ask(lines, text.backPrompt)) === undefined) return undefined;
    return back;
  }

  /** The answer, or undefined when the player quits. */
  async #ask(body: Line[], prompt: string, ...footer: Line[]): Promise<string | undefined> {
    const { terminal } = this.#setting;
    const notes = [...this.#notes.splice(0), ...this.#troubleLines()];
    const lines = [
      ...(terminal.live ? [toned('strong', 'FORCA'), ''] : []),
      ...body,
      ...(notes.length > 0 ? ['', ...notes] : []),
      ...(terminal.attended && footer.length > 0 ? ['', ...footer] : []),
    ];
    const answer = await terminal.ask({ lines, prompt });
    return answer && parseCommand(answer, ['quit']) === 'quit' ? undefined : answer;
  }

  /** That a file was set aside stays in view, though later saves go well. */
  async #store(): Promise<void> {
    const trouble = await this.#setting.games.store();
    if (trouble || this.#trouble?.kind !== 'set-aside') this.#trouble = trouble;
  }

  #troubleLines(): Line[] {
    return this.#trouble ? [toned('warm', explainTrouble(this.#trouble, this.#text))] : [];
  }
}
