import type { Belief } from './belief.ts';
import type { Evidence } from './evidence.ts';
import type { Candidate } from './lexicon.ts';

/** The secret is one of the candidates. */
export function believeKnown(candidates: readonly Candidate[], evidence: Evidence): Belief {
  const cells = evidence.clues.flatMap(({ hidden }, cell) => (hidden ? [cell] : []));
  const sums = new Array<number>(evidence.keyCount).fill(0);
  const lastCounted = new Int32Array(evidence.keyCount).fill(-1);
  let total = 0;
  candidates.forEach(({ symbols, start, weight }, index) => {
    total += weight;
    for (const cell of cells) {
      const key = evidence.keyOfSymbol[symbols[start + cell]!]!;
      if (lastCounted[key] !== index) sums[key]! += weight;
      lastCounted[key] = index;
    }
  });
  return { weight: total, hits: sums.map((sum) => sum && sum / total) };
}
