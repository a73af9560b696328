import { alphabetOf, MAX_ERRORS } from '@forca/engine';
import { either, type Belief } from './belief.ts';
import type { Evidence } from './evidence.ts';
import { believeKnown } from './known-word.ts';
import type { Candidate } from './lexicon.ts';
import { Lookahead } from './lookahead.ts';
import type { Question } from './question.ts';

/** Looking ahead is slow, so it is kept for the likeliest keys and the likelier candidates. */
const SHORTLIST = { known: 8, others: 3 };
/** A candidate with less than this share of the mean weight is left out. */
const SLIGHT = 0.2;
/** What a hit adds to the chance of winning a word that is not looked ahead for. */
const HIT_WORTH = 0.25;
/** Between keys that win alike, the one less likely to miss. */
const TIE_BREAK = 0.00001;

interface Position {
  question: Question;
  evidence: Evidence;
  candidates: readonly Candidate[];
  /** That the secret is one of the candidates. */
  known: Belief;
  /** That it is not. */
  unlisted: Belief;
}

/** Counts a wrong accent as an error too, which only makes the solver more careful. */
function errorsLeft({ cells, tried, triedWords, language, accents }: Question): number {
  const { keyOf } = alphabetOf(language, accents);
  const shown = new Set(cells.map((cell) => cell && keyOf(cell)));
  const errors = tried.filter((key) => !shown.has(key)).length + triedWords.length;
  return Math.max(1, MAX_ERRORS - errors);
}

/**
 * The untried key with the best chance of winning the round. While the candidates can be told
 * apart with errors to spare, that is the key which would also suit a word it has never seen.
 */
export function chooseKey({ question, evidence, candidates, known, unlisted }: Position): string {
  const { keys } = alphabetOf(question.language, question.accents);
  const untried = [...keys.keys()].filter((key) => !question.tried.includes(keys[key]!));
  const ranked = (options: Iterable<number>, score: (key: number) => number): number[] =>
    [...options].sort((a, b) => score(b) - score(a));
  const hit = ({ weight, hits }: Belief, key: number): number => weight * hits[key]!;

  const least = (SLIGHT * known.weight) / candidates.length;
  const likely = candidates.filter(({ weight }) => weight >= least);
  const slight = candidates.filter(({ weight }) => weight < least);
  const others = either(unlisted, believeKnown(slight, evidence));
  const gain = (key: number): number => HIT_WORTH * hit(others, key) + TIE_BREAK * hit(known, key);
  const shortlist = new Set([
    ...ranked(untried, (key) => hit(known, key)).slice(0, SHORTLIST.known),
    ...ranked(untried, gain).slice(0, SHORTLIST.others),
  ]);

  const lookahead = new Lookahead(likely, evidence);
  const left = errorsLeft(question);
  let best = { key: untried[0]!, score: -Infinity };
  for (const key of ranked(shortlist, gain)) {
    // The most that this key may lose and still be the best.
    const limit = gain(key) - best.score;
    if (limit <= 0) break;
    const loss = lookahead.loss(key, left, limit);
    if (loss < limit) best = { key, score: gain(key) - loss };
  }
  return keys[best.key]!;
}
