/** One room of some server, with all of its players. */
export interface Table {
  /** Begins the game, on a server whose turns have a timer that would run while others sit down. */
  start?(): Promise<void>;
  /**
   * Plays the next guess, and gives the milliseconds until the last player saw it. Resolves when
   * the room is ready for another, and never if a player misses it.
   */
  guess(): Promise<number>;
  /** Hangs up without a word, as a closed tab does. */
  abandon(): void;
}

export type OpenTable = (base: string, players: number) => Promise<Table>;

const LETTERS = 'eaiortnslcudpmhgbfywkvxzjq';

/** Every player guesses the commonest letter that is left. */
export function nextLetter(tried: number): string {
  return LETTERS.charAt(tried);
}

/** One guess on its way to every player of a room. */
export class Delivery<Mark> {
  readonly #unseen = new Set<number>();
  #mark: Mark | undefined;
  #sentAt = 0;
  #resolve: ((elapsedMs: number) => void) | undefined;

  /** `mark` tells the guess from other news. */
  expect(players: number, mark: Mark): Promise<number> {
    for (let player = 0; player < players; player++) this.#unseen.add(player);
    this.#mark = mark;
    this.#sentAt = performance.now();
    return new Promise((resolve) => (this.#resolve = resolve));
  }

  saw(player: number, mark: Mark): void {
    if (mark !== this.#mark || !this.#unseen.delete(player) || this.#unseen.size > 0) return;
    this.#resolve?.(performance.now() - this.#sentAt);
  }
}
