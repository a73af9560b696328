import { readFileSync } from 'node:fs';
import type { SeatId, Settings } from '@forca/engine';
import type { Worth } from '@forca/protocol';
import { built } from '../servers/program.ts';
import { percentile } from '../statistics.ts';
import type { ForcaRoom } from './forca-room.ts';

export const FAIR: Partial<Settings> = { rules: 'fair', setter: 'rotate' };

/** Some of the common words are names, which are unusual and have no par. */
const LEAST_RATED_SHARE = 0.8;

/** Types common English words for the setters of `fair` rooms: a new one each time, so that no par is cached. */
export class Typist {
  readonly #words = readFileSync(built('../../packages/words/data/en.txt'), 'utf8')
    .split('\n')
    .filter((word) => /^[a-z]{5,10}$/.test(word));
  #typed = 0;
  #answers: (Worth & { waitMs: number })[] = [];

  /** Gives the word that was typed. */
  async askPar(room: ForcaRoom, seat: SeatId | null): Promise<string> {
    const word = this.#words[this.#typed++ % this.#words.length] ?? '';
    const askedAt = performance.now();
    const answer = await room.ask<Worth>(seat, 'worth', word);
    if (!('par' in answer)) throw new Error(`Par was refused: ${JSON.stringify(answer)}`);
    this.#answers.push({ ...answer, waitMs: performance.now() - askedAt });
    return word;
  }

  /** As the page does: par while typing, then the spelling, then the word. */
  async setWord(room: ForcaRoom): Promise<void> {
    const setter = room.view.round?.setter ?? null;
    const word = await this.askPar(room, setter);
    await room.ask(setter, 'spell', word);
    await room.send(setter, { type: 'setWord', word });
  }

  forgetAnswers(): void {
    this.#answers = [];
  }

  /** The median wait for par. It fails if the server kept up by leaving words without one. */
  checkedWaitMs(): number {
    const rated = this.#answers.filter(({ par }) => par !== null);
    if (rated.length <= this.#answers.length * LEAST_RATED_SHARE)
      throw new Error(`Only ${rated.length} of ${this.#answers.length} words got a par`);
    return percentile(
      rated.map(({ waitMs }) => waitMs),
      0.5,
    );
  }
}
