import type { Evidence } from './evidence.ts';
import type { Candidate } from './lexicon.ts';

/** A candidate as the keyboard sees it. */
interface Word {
  weight: number;
  /** The keys of its hidden cells, once each. */
  keys: number[];
  /** By key, a number that stands for the cells it would reveal. */
  places: number[];
}

/** For this many moves ahead the second commonest key is tried as well. */
const FORKED_MOVES = 3;
const ROUNDING = 1e-9;

const weigh = (words: readonly Word[]): number =>
  words.reduce((sum, { weight }) => sum + weight, 0);

/**
 * Plays the rest of a round against every candidate. The commonest letter is not always the
 * best: among `_ight` words, what counts is how few errors it takes to tell them apart.
 */
export class Lookahead {
  readonly #words: Word[];
  readonly #keyCount: number;
  readonly #played = new Set<number>();

  constructor(candidates: readonly Candidate[], { clues, keyCount, keyOfSymbol }: Evidence) {
    this.#keyCount = keyCount;
    this.#words = candidates.map(({ symbols, start, weight }) => {
      const word: Word = { weight, keys: [], places: new Array<number>(keyCount).fill(0) };
      clues.forEach(({ hidden }, cell) => {
        if (!hidden) return;
        const key = keyOfSymbol[symbols[start + cell]!]!;
        if (word.places[key] === 0) word.keys.push(key);
        word.places[key]! += 2 ** cell;
      });
      return word;
    });
  }

  /** The chance of winning by playing `key` now and common keys from then on. */
  chance(key: number, errorsLeft: number): number {
    return this.#wonAfter(key, this.#words, errorsLeft) / weigh(this.#words);
  }

  #wonAfter(key: number, words: readonly Word[], errorsLeft: number): number {
    const groups = new Map<number, Word[]>();
    for (const word of words) {
      const places = word.places[key]!;
      if (!groups.get(places)?.push(word)) groups.set(places, [word]);
    }
    this.#played.add(key);
    let won = 0;
    for (const [places, group] of groups) won += this.#won(group, errorsLeft - (places ? 0 : 1));
    this.#played.delete(key);
    return won;
  }

  #won(words: readonly Word[], errorsLeft: number): number {
    if (errorsLeft === 0) return 0;
    // Each error rules out a word at least.
    if (words.length <= errorsLeft) return weigh(words);
    const sums = new Array<number>(this.#keyCount).fill(0);
    for (const { keys, weight } of words) for (const key of keys) sums[key]! += weight;
    for (const key of this.#played) sums[key] = 0;
    const all = weigh(words);
    if (sums.every((sum) => sum === 0)) return all;

    let won = 0;
    let options = this.#played.size > FORKED_MOVES ? 1 : 2;
    for (; options > 0 && won < all * (1 - ROUNDING); options--) {
      const key = sums.indexOf(Math.max(...sums));
      if (sums[key] === 0) break;
      sums[key] = 0;
      won = Math.max(won, this.#wonAfter(key, words, errorsLeft));
    }
    return won;
  }
}
