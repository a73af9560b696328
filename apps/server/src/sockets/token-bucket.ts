import { LIMITS } from '@forca/engine';

/** One connection's allowance of messages. It is asked at every guess, so it keeps no timer. */
export class TokenBucket {
  #tokens: number = LIMITS.commandBurst;
  #refused = 0;
  #at = 0;

  take(now: number): boolean {
    const earned = (Math.max(0, now - this.#at) / 1000) * LIMITS.commandsPerSecond;
    this.#at = now;
    this.#tokens = Math.min(LIMITS.commandBurst, this.#tokens + earned);
    this.#refused = Math.max(0, this.#refused - earned);
    const allowed = this.#tokens >= 1;
    if (allowed) this.#tokens--;
    else this.#refused++;
    return allowed;
  }

  /** So far past the limit that even answering it would slow others down. */
  get flooding(): boolean {
    return this.#refused > LIMITS.floodMessages;
  }
}
