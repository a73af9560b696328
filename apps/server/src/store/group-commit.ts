interface Waiting<Change> {
  change: Change;
  resolve(tookEffect: boolean): void;
  reject(error: unknown): void;
}

/** Gathers the changes of one turn of the event loop, since a commit costs more than a change. */
export class GroupCommit<Change> {
  readonly #transact: (changes: Change[]) => boolean[];
  #waiting: Waiting<Change>[] = [];

  /** `transact` makes all of the changes or, if it throws, none. */
  constructor(transact: (changes: Change[]) => boolean[]) {
    this.#transact = transact;
  }

  add(change: Change): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ change, resolve, reject }) === 1) setImmediate(() => this.#commit());
    });
  }

  #commit(): void {
    const waiting = this.#waiting;
    this.#waiting = [];
    try {
      const results = this.#transact(waiting.map(({ change }) => change));
      waiting.forEach((each, index) => each.resolve(results[index] === true));
    } catch (error) {
      for (const each of waiting) each.reject(error);
    }
  }
}
