import type { Request } from '@forca/engine';
import type { RoomSession } from '../session.svelte.ts';

type Guess = { type: 'guessLetter'; letter: string } | { type: 'guessWord'; word: string };

/** Sends a seat's guesses one at a time, each bound to the turn in which it is played. */
export class Guesser {
  readonly #session: RoomSession;
  /** Guesses without an answer yet. A lone guesser can type faster than the server answers. */
  #waiting: string[] = $state.raw([]);
  #last: Promise<boolean> = Promise.resolve(true);

  constructor(session: RoomSession) {
    this.#session = session;
  }

  get pending(): string | undefined {
    return this.#waiting[0];
  }

  get mayGuess(): boolean {
    return this.#session.isMe(this.#session.view.round?.turn?.seat);
  }

  letter(letter: string): Promise<boolean> {
    return this.#play(letter, { type: 'guessLetter', letter });
  }

  word(word: string): Promise<boolean> {
    return this.#play(word, { type: 'guessWord', word });
  }

  async #play(text: string, guess: Guess): Promise<boolean> {
    const turn = this.#session.view.round?.turn?.id;
    if (turn === undefined || this.#waiting.includes(text)) return false;
    const ahead = this.#waiting.length;
    this.#waiting = [...this.#waiting, text];
    this.#last = this.#sendAfter(ahead > 0 ? this.#last : undefined, guess, turn + ahead);
    const accepted = await this.#last;
    this.#waiting = this.#waiting.filter((other) => other !== text);
    return accepted;
  }

  /** A guess typed ahead is dropped unless only this seat's own guesses came in between. */
  async #sendAfter(
    earlier: Promise<boolean> | undefined,
    guess: Guess,
    latest: number,
  ): Promise<boolean> {
    if (earlier && !(await earlier)) return false;
    const turn = this.#session.view.round?.turn?.id;
    if (turn === undefined || turn > latest || !this.mayGuess) return false;
    return this.#session.send({ ...guess, turn } satisfies Request);
  }
}
