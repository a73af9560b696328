/** Real time, as it is no deadline. A longer beat saves more CPU, and delays each guess more. */
const BEAT_MS = 2;

/**
 * When the rooms of a server take up their waiting commands. After a quiet spell that is at once.
 * On a busy server they wait for a common beat, and so share one commit and a warm processor cache.
 */
export class Beat {
  #next: Promise<void> | undefined;
  #lastAt = -Infinity;

  next(): Promise<void> {
    return (this.#next ??= new Promise((resolve) => {
      const strike = (): void => {
        this.#next = undefined;
        this.#lastAt = performance.now();
        resolve();
      };
      const waitMs = Math.round(this.#lastAt + BEAT_MS - performance.now());
      if (waitMs > 0) setTimeout(strike, waitMs);
      else setImmediate(strike);
    }));
  }
}
