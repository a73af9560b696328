import { alphabetOf, MAX_ERRORS } from '@forca/engine';
import type { Belief } from './belief.ts';
import type { Evidence } from './evidence.ts';
import type { Candidate } from './lexicon.ts';
import { Lookahead } from './lookahead.ts';
import type { Question } from './question.ts';

/** Looking ahead is slow, so it is kept for the likeliest keys and for few candidates. */
const SHORTLIST = 8;
const MOST_CANDIDATES = 1000;
/** What a hit adds to the chance of winning. For a known word it only breaks ties. */
const HIT_WORTH = { known: 0.004, unlisted: 0.25 };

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
  const best = (options: number[], count: number, score: (key: number) => number): number[] =>
    options
      .map((key) => ({ key, score: score(key) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, count)
      .map(({ key }) => key);

  const ifKnown = (key: number): number => known.weight * known.hits[key]!;
  const ifUnlisted = (key: number): number => unlisted.weight * unlisted.hits[key]!;
  const likeliest = best(untried, SHORTLIST, (key) => ifKnown(key) + ifUnlisted(key));
  if (candidates.length === 0 || candidates.length > MOST_CANDIDATES) return keys[likeliest[0]!]!;

  const lookahead = new Lookahead(candidates, evidence);
  const left = errorsLeft(question);
  const [key] = best(
    [...new Set([...likeliest, ...best(untried, 2, ifUnlisted)])],
    1,
    (key) =>
      known.weight * lookahead.chance(key, left) +
      HIT_WORTH.known * ifKnown(key) +
      HIT_WORTH.unlisted * ifUnlisted(key),
  );
  return keys[key!]!;
}
