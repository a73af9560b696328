import type { Belief } from './belief.ts';
import type { Evidence } from './evidence.ts';
import type { LetterModel } from './letter-model.ts';
import { GAP } from './symbols.ts';

/** A state with less than this share of its layer is dropped, which bounds the work. */
const NEGLIGIBLE = 1e-4;

/** The states that a word's first letters can lead to, and how likely each is. */
interface Layer {
  states: number[];
  weights: number[];
}

/** Weighs every spelling that fits the board by its letter statistics (forward-backward). */
export class UnknownWords {
  readonly #model: LetterModel;
  /** By state. All zero between uses. */
  readonly #scratch: Float64Array;

  constructor(model: LetterModel) {
    this.#model = model;
    this.#scratch = new Float64Array(model.next.length / model.width);
  }

  believe({ clues, keyCount, keyOfSymbol }: Evidence): Belief {
    const { width, start, chance, next } = this.#model;
    const layers: Layer[] = [{ states: [start], weights: [1] }];
    for (const { fit } of clues) layers.push(this.#advance(layers.at(-1)!, fit));

    // Walking back, `ahead` holds how likely each state is to lead to the rest of the word.
    const ahead = this.#scratch;
    let later = layers.pop()!;
    let endings = later.states.map((state) => chance[state * width + GAP]!);
    const weight = endings.reduce((sum, ending, index) => sum + ending * later.weights[index]!, 0);
    const misses = new Array<number>(keyCount).fill(1);
    for (let cell = clues.length - 1; cell >= 0 && weight > 0; cell--) {
      const { fit, hidden } = clues[cell]!;
      const layer = layers[cell]!;
      const symbols = allowedBy(fit);
      const inCell = new Float64Array(keyCount);
      later.states.forEach((state, index) => (ahead[state] = endings[index]!));
      endings = layer.states.map((state, index) => {
        let ending = 0;
        for (const symbol of symbols) {
          const edge = state * width + symbol;
          const path = chance[edge]! * fit[symbol]! * ahead[next[edge]!]!;
          inCell[keyOfSymbol[symbol]!]! += path * layer.weights[index]!;
          ending += path;
        }
        return ending;
      });
      for (const state of later.states) ahead[state] = 0;
      if (hidden) inCell.forEach((share, key) => (misses[key]! *= 1 - share / weight));
      later = layer;
    }
    return { weight, hits: misses.map((miss) => 1 - miss) };
  }

  #advance(layer: Layer, fit: Float64Array): Layer {
    const { width, chance, next } = this.#model;
    const sums = this.#scratch;
    const symbols = allowedBy(fit);
    const reached: number[] = [];
    let total = 0;
    layer.states.forEach((state, index) => {
      for (const symbol of symbols) {
        const edge = state * width + symbol;
        const weight = layer.weights[index]! * chance[edge]! * fit[symbol]!;
        if (sums[next[edge]!] === 0) reached.push(next[edge]!);
        sums[next[edge]!]! += weight;
        total += weight;
      }
    });
    const states = reached.filter((state) => sums[state]! > total * NEGLIGIBLE);
    const weights = states.map((state) => sums[state]!);
    for (const state of reached) sums[state] = 0;
    return { states, weights };
  }
}

function allowedBy(fit: Float64Array): number[] {
  const symbols: number[] = [];
  for (let symbol = 0; symbol < fit.length; symbol++) if (fit[symbol]! > 0) symbols.push(symbol);
  return symbols;
}
